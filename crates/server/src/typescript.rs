//! Keeps the client's `protocol.ts` in step with the Rust types.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::{env, fs};

use games::GameVisitor;
use room::{Game, GameEvent};
use ts_rs::{TS, TypeVisitor};

use crate::listening::{ListeningMessage, ListeningRequest};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/protocol.ts");
const UPDATE: &str = "UPDATE_PROTOCOL=1 cargo test -p server --lib typescript";

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
    /// The types that each game adds to.
    unions: BTreeMap<&'static str, Vec<String>>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() || !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl());
        if let Some(other) = self.by_name.insert(T::ident(), declaration.clone()) {
            assert_eq!(
                other, declaration,
                "two types share a name: give one a #[ts(rename)]"
            );
        }
        T::visit_dependencies(self);
    }
}

impl Declarations {
    /// In `shape`, `$` stands for the type.
    fn add<T: TS + 'static>(&mut self, union: &'static str, shape: &str) {
        TypeVisitor::visit::<T>(self);
        self.unions
            .entry(union)
            .or_default()
            .push(shape.replace('$', &T::name()));
    }
}

impl GameVisitor for Declarations {
    fn visit<G: Game>(&mut self, _: G::Options) {
        let of_game = format!(r#"{{ "game": "{}" }} & $"#, G::NAME);
        self.add::<G::Command>("Command", &format!(r#"{{ "{}": $ }}"#, G::NAME));
        self.add::<G::Signal>("ClientMessage", "$");
        self.add::<G::Message>("ServerMessage", "$");
        self.add::<<G::Event as GameEvent>::News>("News", "$");
        self.add::<G::Error>("Problem", "$");
        self.add::<G::Setup>("Setup", &of_game);
        self.add::<G::Play>("Play", &of_game);
        self.add::<G::Private>("Private", &of_game);
    }
}

#[test]
fn the_typescript_types_are_fresh() {
    let mut types = Declarations::default();
    types.add::<api::HelloMessage>("ClientMessage", "$");
    types.add::<table::Request<String>>(
        "ClientMessage",
        r#"{ "type": "command" } & $ | { "type": "ping" }"#,
    );
    types.add::<table::MediaSignal>("ClientMessage", "$");
    types.add::<ListeningRequest>("ClientMessage", "$");
    types.add::<table::Showing>("ClientMessage", "$");
    types.add::<table::Showing>("ServerMessage", "$");
    types.add::<api::Welcome>("ServerMessage", "$");
    types.add::<table::State<String>>("ServerMessage", "$");
    types.add::<table::Notice<String>>("ServerMessage", "$");
    types.add::<ListeningMessage>("ServerMessage", "$");
    types.add::<room::RoomCommand>("Command", r#"{ "room": $ }"#);
    types.add::<api::Problem>("Problem", "$");
    games::each_game(Default::default(), &mut types);
    api::visit_types(&mut types);
    TypeVisitor::visit::<crate::http::Addresses>(&mut types);
    TypeVisitor::visit::<decks::art::Staging>(&mut types);
    for (name, members) in types.unions {
        let declaration = format!("export type {name} = {};\n", members.join(" | "));
        assert_eq!(
            types.by_name.insert(name.into(), declaration),
            None,
            "{name} is taken"
        );
    }
    let declarations = types.by_name.into_values().collect::<Vec<_>>().join("\n");
    let fresh = format!("// Generated from the Rust types by `{UPDATE}`.\n\n{declarations}");
    if env::var_os("UPDATE_PROTOCOL").is_some() {
        fs::write(FILE, &fresh).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap().replace("\r\n", "\n") == fresh,
        "protocol.ts is stale: run `{UPDATE}`"
    );
}
