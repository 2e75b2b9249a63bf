//! Whether a socket's first message gets it to a table.

use std::net::IpAddr;
use std::sync::Arc;

use api::{Hello, Problem};
use story::{Code, TokenHash, require};

use super::bridge::{Bridge, Carried};
use crate::app::App;
use crate::line::Line;
use crate::tables::Connection;

pub(super) enum Admitted {
    Here(Connection),
    Elsewhere(Bridge),
}

pub(super) async fn admit(
    app: &Arc<App>,
    address: IpAddr,
    carried: Option<Carried>,
    Hello { code, token }: Hello,
    line: &Line,
) -> Result<Admitted, Problem> {
    if let Some(Carried { known_only, .. }) = carried {
        return connect(app, code, token, known_only, line).await;
    }
    let known_only = match app.core.require_table(address, code).await {
        Ok(()) => false,
        // A school shares one address. One pupil's guesses must not keep the others from their seats.
        Err(Problem::TooManyWrongCodes { .. })
            if token.is_some() && app.core.has_table(code).await? =>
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
    match connect(app, code, token, known_only, line).await {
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
    line: &Line,
) -> Result<Admitted, Problem> {
    let welcome = match token {
        Some(token) if known_only => app.tables.knows(&app.core, code, token).await,
        _ => !known_only,
    };
    require(welcome, app.core.too_many_wrong_codes())?;
    app.tables
        .connect(&app.core, code, token, line)
        .await
        .map(Admitted::Here)
}

async fn elsewhere(app: &App, code: Code, visitor: Carried) -> Result<Option<Admitted>, Problem> {
    let runner = match &app.tables.cluster {
        Some(cluster) if !app.tables.is_live(code) => cluster.runner(code).await?,
        _ => None,
    };
    Ok(runner.map(|to| Admitted::Elsewhere(Bridge { to, visitor })))
}
