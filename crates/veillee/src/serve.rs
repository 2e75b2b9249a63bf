use std::io;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;

use clap::Args;
use ipnet::IpNet;
use server::{Config, Limits, Metrics};
use store::Store;
use tokio::net::TcpListener;

use crate::data::{self, cannot_open};
use crate::output::{Said, print, said};
use crate::{address, logs};

const MEGABYTE: u64 = 1_000_000;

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
    data: data::Folder,
    /// The address that players use, behind a proxy
    #[arg(long, env = "VEILLEE_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    public_url: Option<String>,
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
    /// Days without a move after which a table is deleted
    #[arg(long, env = "VEILLEE_KEEP_DAYS", value_name = "N", default_value_t = Config::default().keep_days, value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: u32,
    /// Spectators at one table
    #[arg(long, env = "VEILLEE_MAX_SPECTATORS", value_name = "N", default_value_t = Limits::DEFAULT.spectators)]
    max_spectators: usize,
    /// Tables in play at once
    #[arg(long, env = "VEILLEE_MAX_TABLES", value_name = "N", default_value_t = Limits::DEFAULT.live_tables)]
    max_tables: usize,
    /// New tables from one address in a minute
    #[arg(long, env = "VEILLEE_MAX_NEW_TABLES", value_name = "N", default_value_t = Limits::DEFAULT.new_tables)]
    max_new_tables: NonZeroU32,
    /// Wrong codes from one address in a minute
    #[arg(long, env = "VEILLEE_MAX_WRONG_CODES", value_name = "N", default_value_t = Limits::DEFAULT.wrong_codes)]
    max_wrong_codes: NonZeroU32,
    /// Wrong passphrases from one address in a minute
    #[arg(long, env = "VEILLEE_MAX_WRONG_PASSPHRASES", value_name = "N", default_value_t = Limits::DEFAULT.wrong_passphrases)]
    max_wrong_passphrases: NonZeroU32,
    /// Megabytes on one shelf
    #[arg(long, env = "VEILLEE_MAX_SHELF_MB", value_name = "N", default_value_t = Limits::DEFAULT.shelves.shelf / MEGABYTE)]
    max_shelf_mb: u64,
    /// Megabytes on all shelves together
    #[arg(long, env = "VEILLEE_MAX_SHELVES_MB", value_name = "N", default_value_t = Limits::DEFAULT.shelves.all / MEGABYTE)]
    max_shelves_mb: u64,
    /// Letters that a computer teller types in a second
    #[arg(long, env = "VEILLEE_TELLER_PACE", value_name = "N", default_value_t = Config::default().teller_pace, value_parser = clap::value_parser!(u16).range(5..=1000))]
    teller_pace: u16,
    #[command(flatten)]
    model: crate::model::ModelOptions,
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
    logs::start(options.log_format);
    // Each phone holds a socket, and the usual allowance is 256 or 1,024 of them.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let failed = |error: io::Error| {
        said(
            format!("Le serveur s’est arrêté\u{a0}: {error}"),
            format!("The server stopped: {error}"),
        )
    };
    tokio::runtime::Runtime::new()
        .map_err(failed)?
        .block_on(async {
            let listener = TcpListener::bind(&options.listen)
                .await
                .map_err(|error| cannot_listen("--listen", &options.listen, &error))?;
            let metrics = Metrics::default();
            if let Some(address) = &options.metrics_listen {
                let listener = TcpListener::bind(address)
                    .await
                    .map_err(|error| cannot_listen("--metrics-listen", address, &error))?;
                tracing::info!(address = %listener.local_addr().map_err(failed)?, "serving metrics");
                tokio::spawn(metrics.clone().serve(listener));
            }
            let folder = options.data.path();
            let store = Store::open(&folder).map_err(|error| cannot_open(&folder, &error))?;
            let address = listener.local_addr().map_err(failed)?;
            let (phones, version) = (address::for_phones(address), env!("CARGO_PKG_VERSION"));
            tracing::info!(version, %address, data = %folder.display(), "started");
            let stop = stop_signal().map_err(failed)?;
            announce(options.public_url.as_deref(), phones)?;
            let config = Config {
                client: client::FILES,
                public_url: options.public_url,
                network_url: Some(format!("http://{phones}/")),
                keep_days: options.keep_days,
                teller_pace: options.teller_pace,
                model: options.model.config(),
                limits: Limits {
                    spectators: options.max_spectators,
                    live_tables: options.max_tables,
                    new_tables: options.max_new_tables,
                    wrong_codes: options.max_wrong_codes,
                    wrong_passphrases: options.max_wrong_passphrases,
                    shelves: store::Quota {
                        shelf: options.max_shelf_mb.saturating_mul(MEGABYTE),
                        all: options.max_shelves_mb.saturating_mul(MEGABYTE),
                    },
                },
                trusted_proxies: options.trusted_proxy,
                metrics,
                ..Config::default()
            };
            server::serve(listener, store, config, stop).await;
            tracing::info!("stopped");
            Ok(())
        })
}

fn announce(public_url: Option<&str>, phones: SocketAddr) -> Result<(), Said> {
    let url = public_url.map_or_else(|| format!("http://{phones}/"), str::to_owned);
    let invitation = if public_url.is_none() && phones.ip().is_loopback() {
        said(
            "Veillée est prête, sur cet ordinateur seulement. Ouvrez\u{a0}:",
            "Veillée is ready, on this computer only. Open:",
        )
    } else {
        said(
            "Veillée est prête. Avec chaque téléphone, scannez ce code ou ouvrez\u{a0}:",
            "Veillée is ready. On each phone, scan this code or open:",
        )
    };
    let qr = fast_qr::QRBuilder::new(url.as_str())
        .build()
        .map(|code| code.to_str())
        .unwrap_or_default();
    let farewell = said(
        "Ctrl+C arrête le serveur\u{a0}; les parties sont gardées.",
        "Ctrl+C stops the server; games are kept.",
    );
    print(format!("{invitation}\n\n    {url}\n\n{qr}\n\n{farewell}\n"))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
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
