use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use language::Lang;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rules::simulate::{self, Failure, Report};
use rules::{Seat, tale};
use serde::Serialize;

use crate::output::{Language, Said, print, print_json, said};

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
    /// Computer tellers play Le Conte, and the JSON gains each game's text as `tales`
    #[arg(long)]
    tellers: bool,
    /// The tellers' language
    #[arg(long, default_value = "fr", ignore_case = true, requires = "tellers")]
    lang: Language,
    /// The tellers' strengths, which go round the seats [default: lively]
    #[arg(long = "strength", value_name = "NAME", requires = "tellers")]
    strengths: Vec<Strength>,
    /// Print the whole report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Tale,
    Draft,
    Deal,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Variant {
    TwoEndings,
    TradeEnding,
    SlowestStarts,
    AllTogether,
    AllBoards,
    InOrder,
    TwoSolutions,
    NoTrading,
    CommonCard,
}

#[derive(Clone, Copy, ValueEnum)]
enum Strength {
    Gentle,
    Lively,
    Sharp,
}

#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    tales: Option<Vec<String>>,
}

impl Variant {
    fn of_builder(self) -> Option<builder_rules::Variant> {
        match self {
            Self::TwoEndings | Self::TradeEnding | Self::SlowestStarts | Self::AllTogether => None,
            Self::AllBoards => Some(builder_rules::Variant::AllBoards),
            Self::InOrder => Some(builder_rules::Variant::InOrder),
            Self::TwoSolutions => Some(builder_rules::Variant::TwoSolutions),
            Self::NoTrading => Some(builder_rules::Variant::NoTrading),
            Self::CommonCard => Some(builder_rules::Variant::CommonCard),
        }
    }

    fn goes_with(self, game: Game) -> bool {
        match (game.mode(), self.of_builder()) {
            (Some(mode), Some(variant)) => mode.variants().contains(&variant),
            (mode, variant) => mode.is_none() && variant.is_none(),
        }
    }
}

impl Game {
    fn mode(self) -> Option<builder_rules::Mode> {
        match self {
            Self::Tale => None,
            Self::Draft => Some(builder_rules::Mode::Draft),
            Self::Deal => Some(builder_rules::Mode::Deal),
        }
    }
}

fn name(value: &impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}

pub fn run(options: &Options) -> Result<(), Said> {
    if let Some(variant) = options
        .variants
        .iter()
        .find(|variant| !variant.goes_with(options.game))
    {
        let (variant, game) = (name(variant), name(&options.game));
        return Err(said(
            format!("Le jeu {game} n’a pas de variante {variant}."),
            format!("The game {game} has no variant {variant}."),
        ));
    }
    let mut texts = Vec::new();
    let report = match options.game.mode() {
        None => tales(options, &mut texts)?,
        Some(_) if options.tellers => {
            return Err(said(
                "Les conteurs ne jouent qu’au Conte\u{a0}: --tellers demande --game tale.",
                "Computer tellers play only Le Conte: --tellers needs --game tale.",
            ));
        }
        Some(mode) => builders(options, mode)?,
    };
    if options.json {
        let tales = options.tellers.then_some(texts);
        return print_json(&Outcome { report, tales });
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

fn tales(options: &Options, texts: &mut Vec<String>) -> Result<Report, Said> {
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
            all_together: has(Variant::AllTogether),
            ..tale::Settings::classic()
        },
        hears_teller: false,
    };
    let (deck, lang): (_, Lang) = (decks::built_in("tale"), options.lang.into());
    let cards = tellers::simulate::Cards {
        faces: deck.map_or(&[], |deck| &deck.cards),
        rules: ::tale::rule_cards(deck, lang),
        lang,
    };
    let strengths: Vec<tellers::Strength> = (options.strengths.iter())
        .chain(options.strengths.is_empty().then_some(&Strength::Lively))
        .map(|strength| match strength {
            Strength::Gentle => tellers::Strength::Gentle,
            Strength::Lively => tellers::Strength::Lively,
            Strength::Sharp => tellers::Strength::Sharp,
        })
        .collect();
    repeat(options, |rng, report| {
        if !options.tellers {
            return simulate::tale(&mut setup, &cards.rules, rng, report);
        }
        tellers::simulate::game(&mut setup, &cards, &strengths, rng, report)
            .map(|text| texts.push(text))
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
        fault => faulty(fault),
    })
}

fn builders(options: &Options, mode: builder_rules::Mode) -> Result<Report, Said> {
    let variants = options
        .variants
        .iter()
        .filter_map(|variant| variant.of_builder())
        .collect();
    let setup = builder_rules::Setup {
        rules: builder_rules::Rules {
            mode,
            variants,
            rounds: 3,
            parts: builder_rules::Parts::default(),
        },
        seats: (0..options.players).map(Seat).collect(),
        first: Seat(0),
        set_aside: Vec::new(),
    };
    let cards = builder::builder_cards(decks::built_in("builder"));
    repeat(options, |rng, report| builder_rules::simulate(&setup, &cards, rng, report)).map_err(|failure| match failure {
        Failure::Setup(builder_rules::SetupError::Boards { boards, max }) => said(
            format!("La Fabrique se joue de 1 à {max} personnes, pas à {boards}."),
            format!("La Fabrique takes 1 to {max} players, not {boards}."),
        ),
        Failure::Setup(builder_rules::SetupError::VariantsClash { .. }) => said(
            "Les variantes all-boards et in-order ne se combinent pas\u{a0}: in-order remplit déjà tous les plateaux.",
            "The variants all-boards and in-order do not combine: in-order already fills every board.",
        ),
        fault => faulty(fault),
    })
}

fn faulty(fault: impl std::fmt::Debug) -> Said {
    said(
        format!("Les règles ont un défaut\u{a0}: {fault:?}"),
        format!("The rules have a fault: {fault:?}"),
    )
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
