//! The machine's name on its network, asked for in a network that nobody else is on.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::support::{BINARY, output};

/// Prints the server's offer, and the address that a phone's question for that name is answered with.
const PHONE: &str = r#"
import json, socket, sys, urllib.request
offer = json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open('http://127.0.0.1:7373/api/addresses'))
print(offer['named_url'])
labels = offer['named_url'].split('/')[2].split(':')[0].split('.')
question = bytes([0, 0, 0, 0, 0, 1] + [0] * 6) + b''.join(bytes([len(one)]) + one.encode() for one in labels) + bytes([0, 0, 1, 0, 1])
ear = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
ear.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(sys.argv[1]))
ear.settimeout(0.2)
for _ in range(150):
    ear.sendto(question, ('224.0.0.251', 5353))
    try:
        answer = ear.recv(2000)
        print(socket.inet_ntoa(answer[answer.index(bytes([0, 4]) + socket.inet_aton(sys.argv[1])[:2]) + 2:][:4]))
        break
    except TimeoutError:
        pass
"#;

fn on_a_wifi(data: &Path, address: &str) -> Vec<String> {
    let script = r#"ip link set lo up && ip link add wlan0 type veth peer name router &&
        ip address add "$2/24" dev wlan0 && ip link set wlan0 up && ip link set router up || exit
        "$0" serve --data "$1" >"$1/said" &
        until grep -qs '\.local' "$1/said"; do kill -0 $! && sleep 0.02 || exit; done
        python3 -c "$3" "$2"; kill $!; wait $!"#;
    let mut shell = Command::new("unshare");
    shell.args(["--map-root-user", "--net", "sh", "-c", script, BINARY]);
    shell.env("PATH", format!("{}:/usr/sbin:/sbin", env!("PATH")));
    let said = output(shell.arg(data).args([address, PHONE]));
    std::fs::remove_file(data.join("said")).unwrap();
    said.lines().map(Into::into).collect()
}

#[test]
fn the_name_leads_to_this_machine_and_stays_when_its_address_changes() {
    let data = tempdir().unwrap();
    let [home, school] =
        ["192.168.1.20", "10.3.4.5"].map(|address| on_a_wifi(data.path(), address));
    assert!(home[0].starts_with("http://veillee-") && home[0].ends_with(".local:7373/"));
    assert_eq!([&*home[1], &*school[1]], ["192.168.1.20", "10.3.4.5"]);
    assert_eq!(school[0], home[0]);
}
