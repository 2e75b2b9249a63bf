//! `cargo bench -p referee`: the referee's speed, beside a plain search in the same run.

use std::hint::black_box;
use std::time::{Duration, Instant};

use language::Family::*;
use language::{Family, Lang, fold, words};
use referee::{Element, Reading};

const SENTENCE: &str = "Le soir venu, le fils du vieux roi, fier comme un paon, ne se \
    coucha pas et porta l’épée de sa mère dans la forêt où dormait l’ogre.";

const MISSPELT: &str = "le soir venu le fisse du vieu roi fier come un pan ne se coucha pa et \
    porta lépé de sa mère dan la foré ou dormé logre";
const NONSENSE: &str = "le gloubard chantourle un pirtouflet et la marnouche carbile son \
    trapoulin dans une sorbanette pour ses conterliers qui restouillent la palimbre";

#[rustfmt::skip]
const KNOWN: [(Family, &str); 5] = [
    (Character, "roi,reine,prince,princesse,sorcière,fée,enfant,vieille femme,géant,monstre,cheval,oiseau"),
    (Item, "épée,couronne,anneau,clé,porte,arbre,nourriture,livre,trésor,miroir,bateau,potion"),
    (Place, "palais,forêt,mer,prison,village,montagne,rivière,chaumière,tour,grotte,île,jardin"),
    (Aspect, "endormi,heureux,déguisé,perdu,caché,maudit,minuscule,beau,laid,pauvre,riche,courageux"),
    (Event, "voyage,rencontre,mort,mariage,combat,tempête,fête,fuite,poursuite,métamorphose,rêve,promesse"),
];

/// The median of many runs.
fn time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let mut times: Vec<Duration> = (0..runs)
        .map(|_| {
            let start = Instant::now();
            black_box(work());
            start.elapsed()
        })
        .collect();
    times.sort();
    times[runs / 2]
}

fn mentions(text: &str, elements: &[Element]) -> usize {
    let reading = Reading::new(black_box(text), Lang::Fr);
    elements
        .iter()
        .filter(|element| reading.judge(element).mentioned)
        .count()
}

fn main() {
    for lang in Lang::ALL {
        let first = time(1, || Reading::new("", lang));
        println!("compiling the knowledge, {lang:?}: {first:.1?}");
    }
    let cards = || {
        KNOWN
            .iter()
            .flat_map(|&(family, labels)| labels.split(',').map(move |label| (family, label)))
    };
    let compile = |suffix: &str| -> Vec<Element> {
        cards()
            .map(|(family, label)| Element::new(&format!("{label}{suffix}"), family, &[], Lang::Fr))
            .collect()
    };
    let (known, written) = (compile(""), compile(" du mercredi"));
    println!(
        "compiling {} cards: {:.1?}",
        known.len(),
        time(21, || compile(""))
    );

    println!(
        "\n{} words against {} cards",
        words(SENTENCE, Lang::Fr).len(),
        known.len()
    );
    let labels: Vec<String> = cards().map(|(_, label)| fold(label)).collect();
    let plain = time(5001, || {
        let text = fold(black_box(SENTENCE));
        labels.iter().filter(|label| text.contains(*label)).count()
    });
    println!("  plain search for each label: {plain:.1?}");
    for (name, elements) in [("built-in cards", &known), ("players' cards", &written)] {
        let taken = time(5001, || mentions(SENTENCE, elements));
        let ratio = taken.div_duration_f64(plain);
        println!("  referee, {name}: {taken:.1?} ({ratio:.1} times the plain search)");
    }

    let taken = time(501, || mentions(MISSPELT, &known));
    println!("  referee, as a child might type it: {taken:.1?}");
    let taken = time(501, || mentions(NONSENSE, &known));
    println!("  referee, with ten made-up words: {taken:.1?}");

    println!(
        "\n100,000 characters against both sets, and how many times the cost of 10,000 that is"
    );
    let all = [known, written].concat();
    for (name, unit) in [
        ("a tale", SENTENCE),
        (
            "one endless sentence",
            "le roi ne se fait pas de fils du mercredi ",
        ),
        ("a card's word, over and over", "roi mercredi "),
        ("made-up words", NONSENSE),
        ("initials", "M. a. "),
        ("marks", "a ! » \n"),
        ("one endless word", "é"),
        ("one endless compound", "a-l'"),
    ] {
        let [short, long] = [10_000, 100_000].map(|length| {
            let text: String = unit.chars().cycle().take(length).collect();
            time(9, || mentions(&text, &all))
        });
        println!("  {name}: {long:.1?} ({:.1})", long.div_duration_f64(short));
    }
}
