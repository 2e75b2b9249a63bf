//! Whether a socket's first message gets it to a table.

use std::net::IpAddr;
use std::sync::Arc;

use super::tables::{require_table, table_exists};
use crate::app::App;
use crate::cluster::{Bridge, Carried};
use crate::code::Code;
use crate::problem::{Problem, require};
use crate::protocol::{ClientMessage, ServerMessage, VERSION};
use crate::table::{Connection, Tables};
use crate::token::TokenHash;

pub(super) enum Admitted {
    Here(Connection),
    Elsewhere(Bridge),
}

pub(super) async fn admit(
    app: &Arc<App>,
    address: IpAddr,
    carried: Option<Carried>,
    hello: ClientMessage,
) -> Result<Admitted, Problem> {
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
    if let Some(Carried { known_only, .. }) = carried {
        return connect(app, code, token, known_only).await;
    }
    let known_only = match require_table(app, address, code).await {
        Ok(()) => false,
        // A school shares one address. One pupil's guesses must not keep the others from their seats.
        Err(Problem::TooManyWrongCodes { .. })
            if token.is_some() && table_exists(app, code).await? =>
        {
            true
        }
        Err(problem) => return Err(problem),
    };
    let visitor = Carried {
        address,
        known_only,
    };
    if let Some(elsewhere) = elsewhere(app, code, visitor).await? {
        return Ok(elsewhere);
    }
    match connect(app, code, token, known_only).await {
        // Two nodes may go for one table at once.
        Err(problem) => elsewhere(app, code, visitor).await?.ok_or(problem),
        here => here,
    }
}

async fn connect(
    app: &Arc<App>,
    code: Code,
    token: Option<TokenHash>,
    known_only: bool,
) -> Result<Admitted, Problem> {
    let welcome = match token {
        Some(token) if known_only => Tables::knows(app, code, token).await,
        _ => !known_only,
    };
    let per_minute = app.wrong_codes.per_minute;
    require(welcome, Problem::TooManyWrongCodes { per_minute })?;
    Tables::connect(app, code, token).await.map(Admitted::Here)
}

async fn elsewhere(app: &App, code: Code, visitor: Carried) -> Result<Option<Admitted>, Problem> {
    let runner = match &app.cluster {
        Some(cluster) if !app.tables.is_live(code) => cluster.runner(code).await?,
        _ => None,
    };
    Ok(runner.map(|to| Admitted::Elsewhere(Bridge { to, visitor })))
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
