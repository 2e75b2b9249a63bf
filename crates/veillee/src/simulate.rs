use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use language::Lang;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rules::simulate::{self, Failure, Report};
use rules::{Seat, tale};

use crate::output::{Said, print, print_json, said};

#[derive(Args)]
pub struct Options {
    #[arg(long)]
    game: Game,
    #[arg(long, value_name = "N", default_value_t = 4)]
    players: u16,
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,
    /// The same seed plays the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long = "variant", value_name = "NAME")]
    variants: Vec<Variant>,
    /// Print the whole report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Tale,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Variant {
    TwoEndings,
    TradeEnding,
    SlowestStarts,
}

pub fn run(options: &Options) -> Result<(), Said> {
    let report = match options.game {
        Game::Tale => tales(options)?,
    };
    if options.json {
        return print_json(&report);
    }
    let Report {
        games,
        finished,
        actions,
        ..
    } = report;
    let summary = said(
        format!("{finished} parties terminées sur {games}, en {actions} coups."),
        format!("{finished} of {games} games finished, in {actions} actions."),
    );
    print(format!("{summary}\n"))
}

fn tales(options: &Options) -> Result<Report, Said> {
    let has = |variant| options.variants.contains(&variant);
    let mut setup = tale::Setup {
        players: (0..options.players)
            .map(Seat)
            .map(tale::Player::at)
            .collect(),
        first_teller: tale::FirstTeller::Alphabet,
        settings: tale::Settings {
            two_endings: if has(Variant::TwoEndings) {
                tale::TwoEndings::Everyone
            } else {
                tale::TwoEndings::Nobody
            },
            trade_ending: has(Variant::TradeEnding),
            slowest_starts: has(Variant::SlowestStarts),
            ..tale::Settings::classic()
        },
        hears_teller: false,
    };
    let cards = server::rule_cards(decks::built_in("tale"), Lang::Fr);
    repeat(options, |rng, report| {
        simulate::tale(&mut setup, &cards, rng, report)
    })
    .map_err(|failure| match failure {
        Failure::Setup(tale::SetupError::PlayerCount { min, max }) => said(
            format!(
                "Le Conte se joue de {min} à {max} personnes, pas à {}.",
                options.players
            ),
            format!(
                "Le Conte takes {min} to {max} players, not {}.",
                options.players
            ),
        ),
        fault => said(
            format!("Les règles ont un défaut\u{a0}: {fault:?}"),
            format!("The rules have a fault: {fault:?}"),
        ),
    })
}

fn repeat<E>(
    options: &Options,
    mut play: impl FnMut(&mut ChaCha8Rng, &mut Report) -> Result<(), E>,
) -> Result<Report, E> {
    let mut rng = ChaCha8Rng::seed_from_u64(options.seed);
    let mut report = Report::new(options.players.into());
    let shows_progress = io::stderr().is_terminal();
    for game in 1..=options.games {
        play(&mut rng, &mut report)?;
        if shows_progress && game % 500 == 0 {
            eprint!("{game}/{}\r", options.games);
        }
    }
    Ok(report)
}
