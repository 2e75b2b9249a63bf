use std::fs;
use std::net::TcpListener;

use tempfile::tempdir;
use testkit::{Client, Party};

use crate::support::{Running, database, failure, output, serve, veillee};

#[test]
fn it_prints_its_address_and_serves_the_client_there() {
    let data = tempdir().unwrap();
    let (_server, site) = Running::server(&mut serve(data.path()));
    assert_eq!(site.get("/healthz").status, 200);
    assert!(site.get("/").text().contains("<title>Veillée</title>"));
}

#[test]
fn flags_with_no_command_are_for_serving() {
    let data = tempdir().unwrap();
    let mut command = veillee(&["--listen", "127.0.0.1:0", "--data"]);
    let (_server, site) = Running::server(command.arg(data.path()));
    assert_eq!(site.get("/healthz").status, 200);
    assert!(output(&mut veillee(&["--help"])).contains("simulate"));
}

#[test]
fn a_port_in_use_is_named_in_the_users_language() {
    let (taken, data) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        tempdir().unwrap(),
    );
    let address = taken.local_addr().unwrap().to_string();
    for (lang, words) in [
        ("en_GB.UTF-8", "already in use"),
        ("fr_FR.UTF-8", "déjà pris"),
    ] {
        let mut command = veillee(&["serve", "--listen", &address, "--data"]);
        let said = failure(command.arg(data.path()).env("LANG", lang));
        assert!(said.contains(&address) && said.contains(words), "{said}");
    }
}

#[test]
fn a_data_folder_that_cannot_be_written_is_named() {
    // Permissions do not stop root, but nobody can make a folder inside a file.
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let data = folder.path().join("file/data");
    let said = failure(&mut serve(&data));
    let expected = format!("Cannot write to the data folder {}", data.display());
    assert!(said.starts_with(&expected), "{said}");
}

#[test]
fn a_database_that_is_not_one_is_left_as_it_is() {
    let data = tempdir().unwrap();
    let text = "Il était une fois. ".repeat(100);
    fs::write(database(data.path()), &text).unwrap();
    assert!(failure(&mut serve(data.path())).contains("is damaged"));
    assert_eq!(fs::read_to_string(database(data.path())).unwrap(), text);
}

#[test]
fn data_from_a_newer_version_is_refused() {
    let data = tempdir().unwrap();
    let newer = rusqlite::Connection::open(database(data.path())).unwrap();
    newer.pragma_update(None, "user_version", 999).unwrap();
    assert!(failure(&mut serve(data.path())).contains("newer Veillée (schema 999"));
}

#[test]
fn a_second_server_on_the_same_folder_is_refused_and_the_first_goes_on() {
    let data = tempdir().unwrap();
    let (_server, site) = Running::server(&mut serve(data.path()));
    let mut party = Party::playing(site, 2);
    assert!(failure(&mut serve(data.path())).contains("already using the data folder"));
    party[0].play("play_card");
}

#[test]
fn a_signal_stops_it_cleanly_and_the_game_is_kept() {
    for signal in ["TERM", "INT"] {
        let data = tempdir().unwrap();
        let (mut server, site) = Running::server(&mut serve(data.path()));
        let mut party = Party::playing(site, 2);
        server.signal(signal);
        assert_eq!(server.wait().code(), Some(0));
        party[0].until_closed();
        assert!(party[0].heard.iter().all(|heard| heard["fatal"] != true));
        let (_server, site) = Running::server(&mut serve(data.path()));
        assert_eq!(party[0].again(site).hand(), party[0].hand());
    }
}

#[test]
fn a_bad_flag_or_variable_is_named() {
    let data = tempdir().unwrap();
    for (flag, value) in [
        ("--keep-days", "0"),
        ("--public-url", "example.org"),
        ("--colour", "red"),
    ] {
        assert!(failure(serve(data.path()).args([flag, value])).contains(flag));
    }
    assert!(failure(serve(data.path()).env("VEILLEE_MAX_TABLES", "many")).contains("many"));
    let mut no_port = veillee(&["serve", "--listen", "127.0.0.1", "--data"]);
    assert!(failure(no_port.arg(data.path())).contains("--listen"));
}

#[test]
fn with_no_command_it_serves_as_its_variables_say() {
    let data = tempdir().unwrap();
    let (_server, site) = Running::server(
        veillee(&[])
            .env("VEILLEE_LISTEN", "127.0.0.1:0")
            .env("VEILLEE_DATA", data.path())
            .env("VEILLEE_KEEP_DAYS", "3")
            .env("VEILLEE_MAX_SPECTATORS", "0"),
    );
    let host = site.host("tale");
    assert_eq!(host.heard[0]["keep_days"], 3);
    let refusal = Client::join(site, &host.code, None).unwrap_err();
    assert_eq!(refusal["problem"]["code"], "too_many_spectators");
    assert!(database(data.path()).exists());
}

#[test]
fn every_flag_has_a_variable_of_the_same_name_and_is_documented() {
    let hosting = fs::read_to_string("../../docs/hosting.md").unwrap();
    let help = output(&mut veillee(&["serve", "--help"]));
    let flags: Vec<_> = help
        .lines()
        .filter_map(|line| line.trim().strip_prefix("--"))
        .collect();
    assert!(flags.len() > 5);
    for flag in flags {
        let name = flag.split(' ').next().unwrap();
        let variable = format!("env: VEILLEE_{}", name.to_uppercase().replace('-', "_"));
        assert!(help.contains(&variable), "{variable}");
        assert!(hosting.contains(&format!("`--{name}")), "{name}");
    }
}

#[test]
fn it_gives_its_version_and_completes_its_flags_in_each_shell() {
    let version = concat!("veillee ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(output(&mut veillee(&["--version"])), version);
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = output(&mut veillee(&["completions", shell]));
        assert!(script.contains("public-url"), "{shell}");
    }
    assert!(failure(&mut veillee(&["completions", "dos"])).contains("bash"));
}
