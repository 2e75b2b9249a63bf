//! Keeps the client's `protocol.ts` in step with the Rust types.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::{env, fs};

use ts_rs::{TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/protocol.ts");
const UPDATE: &str = "UPDATE_PROTOCOL=1 cargo test -p server --lib typescript";

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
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

#[test]
fn the_typescript_types_are_fresh() {
    let mut types = Declarations::default();
    types.visit::<crate::protocol::ClientMessage>();
    types.visit::<crate::protocol::ServerMessage>();
    types.visit::<crate::http::Addresses>();
    types.visit::<crate::http::NewTable>();
    types.visit::<crate::http::TableFound>();
    types.visit::<decks::Deck>();
    crate::shelf::visit_types(&mut types);
    crate::follow::visit_types(&mut types);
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
