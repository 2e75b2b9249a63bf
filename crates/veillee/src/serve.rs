//! `veillee serve`: its flags, and the order in which the server starts.

mod announce;
pub mod desktop;
mod https;
mod limits;
mod local_name;
mod node;
mod opening;

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use clap::Args;
use ipnet::IpNet;
use server::{BackupFolder, Config, Metrics};
use tokio::net::TcpListener;
use tokio::sync::Notify;

use crate::output::{Said, said};
use crate::{address, data, logs, operator, signal};

#[derive(Args)]
pub struct Options {
    /// The address and port to listen on
    #[arg(
        long,
        env = "VEILLEE_LISTEN",
        value_name = "ADDR",
        default_value = "0.0.0.0:7373"
    )]
    listen: String,
    #[command(flatten)]
    data: data::Storage,
    #[command(flatten)]
    node: node::NodeOptions,
    /// The address that players use, behind a proxy
    #[arg(long, env = "VEILLEE_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,
    #[command(flatten)]
    https: https::HttpsOptions,
    /// Gives this computer no name on its network
    #[arg(long, env = "VEILLEE_NO_MDNS", value_parser = clap::builder::BoolishValueParser::new())]
    no_mdns: bool,
    /// A proxy whose X-Forwarded-For is believed: an address or a network. Several are separated by commas
    #[arg(long, env = "VEILLEE_TRUSTED_PROXY", value_name = "ADDR", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Where to serve Prometheus metrics, at /metrics [default: nowhere]
    #[arg(long, env = "VEILLEE_METRICS_LISTEN", value_name = "ADDR")]
    metrics_listen: Option<String>,
    /// The form of the log, on standard error
    #[arg(
        long,
        env = "VEILLEE_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    log_format: logs::Format,
    /// Days without a move after which a table goes to the bin
    #[arg(long, env = "VEILLEE_KEEP_DAYS", value_name = "N", default_value_t = Config::default().keep_days, value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: u32,
    #[command(flatten)]
    limits: limits::LimitOptions,
    /// Letters that a computer teller types in a second
    #[arg(long, env = "VEILLEE_TELLER_PACE", value_name = "N", default_value_t = Config::default().teller_pace, value_parser = clap::value_parser!(u16).range(5..=1000))]
    teller_pace: u16,
    /// For tests: makes every table shuffle and roll the same way, so that hands are no secret
    #[arg(long, env = "VEILLEE_SEED", value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    model: crate::model::ModelOptions,
    #[command(flatten)]
    listening: crate::listening::ListeningOptions,
}

fn public_url(url: &str) -> Result<String, &'static str> {
    let host = url
        .strip_prefix("https://")
        .or_else(|| url.strip_prefix("http://"));
    match host {
        Some(host) if !host.is_empty() && !host.contains(['#', '?', ' ']) => {
            Ok(format!("{}/", url.trim_end_matches('/')))
        }
        _ => Err("expected an address such as https://example.org/veillee"),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "expected an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

pub fn run(options: Options) -> Result<(), Said> {
    #[cfg(all(target_env = "gnu", target_os = "linux"))]
    crate::allocator::keep_little();
    logs::start(options.log_format);
    // Each phone holds a socket, and the usual allowance is 256 or 1,024 of them.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let runtime = tokio::runtime::Runtime::new().map_err(failed)?;
    runtime.block_on(async {
        match TcpListener::bind(&options.listen).await {
            Ok(listener) => serve(listener, options).await,
            Err(error) => show_running(&options, &error),
        }
    })
}

fn failed(error: io::Error) -> Said {
    said(
        format!("Le serveur s’est arrêté\u{a0}: {error}"),
        format!("The server stopped: {error}"),
    )
}

async fn serve(listener: TcpListener, options: Options) -> Result<(), Said> {
    let metrics = Metrics::default();
    if let Some(address) = &options.metrics_listen {
        let listener = TcpListener::bind(address)
            .await
            .map_err(|error| cannot_listen("--metrics-listen", address, &error))?;
        tracing::info!(address = %listener.local_addr().map_err(failed)?, "serving metrics");
        tokio::spawn(metrics.clone().serve(listener));
    }
    let (folder, public_url) = (options.data.folder.path(), options.public_url.as_deref());
    let address = listener.local_addr().map_err(failed)?;
    let network = address::follow(address);
    let https = options.https.config(&folder, public_url, network.clone())?;
    let location = options.data.location()?;
    let backups = BackupFolder::new(location.clone(), folder.join("backups"));
    let store = opening::open(&location, &backups).await?;
    let operator_key = operator::key(&folder);
    if address.ip().is_unspecified() && public_url.is_none() && !options.no_mdns {
        local_name::answer_to(&operator_key, address.port(), &network);
    }
    let (phones, version) = (address::for_phones(address), env!("CARGO_PKG_VERSION"));
    tracing::info!(version, %address, data = %location, "started");
    let (signal, button) = (
        signal::stop_signal().map_err(failed)?,
        Arc::<Notify>::default(),
    );
    let own_url = public_url.filter(|url| url.starts_with("https:"));
    let own_url = own_url.map_or_else(|| desktop::own_url(address), Into::into);
    let own_link = operator::link(&own_url, &operator_key, operator::A_DAY);
    announce::announce(public_url, &phones, network.named_url(), &own_link)?;
    if desktop::is_attended() {
        desktop::open_browser(address, Some(&operator_key));
    }
    let config = Config {
        client: client::FILES,
        public_url: options.public_url,
        network,
        https,
        node_address: options.node.address(address, &location),
        keep_days: options.keep_days,
        teller_pace: options.teller_pace,
        model: options.model.config(),
        listening: options.listening.config(&folder),
        limits: options.limits.config(),
        trusted_proxies: options.trusted_proxy,
        metrics,
        backups: Some(backups),
        operator_key: Some(operator_key),
        stop_button: desktop::is_attended().then(|| button.clone()),
        seed: options.seed,
        ..Config::default()
    };
    let stop = async {
        tokio::select! {
            () = signal => {}
            () = button.notified() => {}
        }
    };
    server::serve(listener, store, config, stop).await;
    tracing::info!("stopped");
    Ok(())
}

/// A second double click is no mistake: it opens the page of the Veillée that the first one started.
fn show_running(options: &Options, error: &io::Error) -> Result<(), Said> {
    let listen = &options.listen;
    let may_be_running = error.kind() == io::ErrorKind::AddrInUse && desktop::is_attended();
    match may_be_running.then(|| desktop::already_running(listen)) {
        Some(Some(address)) => {
            let key = operator::stored_key(&options.data.folder.path());
            desktop::open_browser(address, key.as_deref());
            let running = said("Veillée est déjà lancée.", "Veillée is already running.");
            crate::output::print(format!("{running}\n"))
        }
        _ => Err(cannot_listen("--listen", listen, error)),
    }
}

fn cannot_listen(flag: &str, address: &str, error: &io::Error) -> Said {
    match error.kind() {
        io::ErrorKind::AddrInUse => said(
            format!(
                "Le port de {address} est déjà pris, peut-être par une autre Veillée. Arrêtez-la, ou choisissez un autre port avec «\u{a0}serve {flag}\u{a0}»."
            ),
            format!(
                "The port of {address} is already in use, perhaps by another Veillée. Stop it, or choose another port with `serve {flag}`."
            ),
        ),
        _ => said(
            format!(
                "Impossible d’écouter sur {address} ({error}). {flag} attend une adresse et un port, comme 0.0.0.0:7373."
            ),
            format!(
                "Cannot listen on {address} ({error}). {flag} takes an address and a port, such as 0.0.0.0:7373."
            ),
        ),
    }
}
