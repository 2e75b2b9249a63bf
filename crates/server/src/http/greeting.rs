//! Whether a socket's first message gets it to a table.

use std::net::IpAddr;
use std::sync::Arc;

use super::tables::{require_table, table_exists};
use crate::app::App;
use crate::problem::{Problem, require};
use crate::protocol::{ClientMessage, ServerMessage, VERSION};
use crate::table::{Connection, Tables};
use crate::token::TokenHash;

pub(super) async fn admit(
    app: &Arc<App>,
    address: IpAddr,
    hello: ClientMessage,
) -> Result<Connection, Problem> {
    let ClientMessage::Hello {
        protocol,
        table,
        token,
    } = hello
    else {
        return Err(Problem::malformed("the first message must be a hello"));
    };
    require(
        protocol == VERSION,
        Problem::ProtocolVersion { supported: VERSION },
    )?;
    let code = table.parse()?;
    let token = token.as_deref().map(TokenHash::of).transpose()?;
    match require_table(app, address, code).await {
        Ok(()) => Tables::connect(app, code, token).await,
        // A school shares one address. One pupil's guesses must not keep the others from their seats.
        Err(throttled @ Problem::TooManyWrongCodes { .. }) => {
            let known = match token {
                Some(token) if table_exists(app, code).await? => {
                    Tables::knows(app, code, token).await
                }
                _ => false,
            };
            require(known, throttled)?;
            Tables::connect(app, code, token).await
        }
        Err(problem) => Err(problem),
    }
}

pub(super) fn refusal(problem: Problem) -> ServerMessage<'static> {
    let passes = matches!(
        problem,
        Problem::StorageFailed
            | Problem::DiskFull
            | Problem::TooManyTables { .. }
            | Problem::TooManySpectators { .. }
            | Problem::TooManyWrongCodes { .. }
    );
    ServerMessage::Error {
        problem,
        fatal: !passes,
    }
}
