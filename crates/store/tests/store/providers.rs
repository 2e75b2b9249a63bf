//! PostgreSQL as people set it up: with the certificates of its manual, and behind PgBouncer.

use store::{Location, Store};
use testkit::Postgres;

use crate::ids::code;

async fn open(address: &str) -> Option<Store> {
    let location = Location::Database(Box::new(address.parse().unwrap()));
    location.open().await.ok()
}

const ROOT: &str = "openssl req -new -x509 -nodes -subj /CN=root -keyout root.key -out root.crt";

/// `NAME.crt`, signed by `ISSUER.crt`. With no extension, OpenSSL before 3.2 makes it of version 1.
fn signed(name: &str, subject: &str, issuer: &str, extension: &str) -> String {
    format!(
        "openssl req -new -nodes -subj /CN={subject} -keyout {name}.key -out request &&
        echo '{extension}' >extension &&
        openssl x509 -req -in request -text -CA {issuer}.crt -CAkey {issuer}.key -CAcreateserial \
            $(grep -q . extension && echo -extfile extension) -out {name}.crt"
    )
}

#[tokio::test]
async fn a_certificate_is_taken_if_psql_takes_it() {
    let own = "openssl req -new -x509 -nodes -text -subj /CN=localhost -keyout server.key -out server.crt \
        && cp server.crt root.crt";
    let direct = format!("{ROOT} && {}", signed("server", "localhost", "root", ""));
    let through = |extension| {
        let middle = signed("middle", "middle", "root", extension);
        let server = signed("server", "localhost", "middle", "");
        format!("{ROOT} && {middle} && {server} && cat middle.crt >>server.crt")
    };
    let recipes = [
        (own.to_owned(), "TLSv1.3", true),
        (direct.clone(), "TLSv1.3", true),
        (direct.clone(), "TLSv1.2", true),
        (
            through("basicConstraints=critical,CA:TRUE"),
            "TLSv1.3",
            true,
        ),
        // By one that is no authority, by another root of the same name, and out of date.
        (through("basicConstraints=CA:FALSE"), "TLSv1.3", false),
        (format!("{direct} && {ROOT}"), "TLSv1.3", false),
        (format!("{direct} -days -1"), "TLSv1.3", false),
    ];
    let postgres = Postgres::new();
    let by_number = postgres.database();
    let by_name = by_number.replace("127.0.0.1", "localhost");
    let root = format!("sslrootcert={}", postgres.data().join("root.crt").display());
    for (recipe, version, is_sound) in recipes {
        let version =
            format!("echo \"ssl_max_protocol_version = '{version}'\" >>postgresql.auto.conf");
        postgres.restart_after(&format!("{recipe} && {version}"));
        for (address, is_taken) in [
            (format!("{by_number}?sslmode=require"), true),
            (by_number.clone(), true),
            (format!("{by_number}?sslmode=verify-ca&{root}"), is_sound),
            (format!("{by_name}?sslmode=verify-full&{root}"), is_sound),
            (format!("{by_number}?sslmode=verify-full&{root}"), false),
        ] {
            let taken = [
                postgres.psql_connects(&address),
                open(&address).await.is_some(),
            ];
            assert_eq!(taken, [is_taken; 2], "{address} after {recipe}");
        }
    }
}

#[tokio::test]
async fn through_pgbouncer_a_move_waits_for_the_disk_whatever_the_databases_default() {
    let postgres = Postgres::shared();
    let direct = postgres.database();
    let name = direct.rsplit('/').next().unwrap();
    let hasty = format!("ALTER DATABASE {name} SET synchronous_commit = off");
    postgres.query(&direct, &hasty);
    let (_bouncer, pooled) = postgres.behind_pgbouncer(&direct);
    let store = open(&pooled).await.unwrap();
    postgres.query(
        &direct,
        "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN NEW.record = current_setting(''synchronous_commit''); RETURN NEW; END';
        CREATE TRIGGER note BEFORE INSERT ON log FOR EACH ROW EXECUTE FUNCTION note()",
    );
    store.append(code("A"), 0, 0, "".into()).await.unwrap();
    assert_eq!(store.log(code("A")).await.unwrap(), ["on"]);
}
