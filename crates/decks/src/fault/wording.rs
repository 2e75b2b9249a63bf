use super::{Cause, Fault};
use crate::{GameKind, limits};
use language::Lang;

impl Fault {
    /// The row, the cause and what to do.
    pub fn words(&self, lang: Lang) -> String {
        match (self.row, lang) {
            (Some(row), Lang::Fr) => format!("Ligne {row}. {}", french(&self.cause)),
            (Some(row), Lang::En) => format!("Row {row}. {}", english(&self.cause)),
            (None, Lang::Fr) => french(&self.cause),
            (None, Lang::En) => english(&self.cause),
        }
    }
}

fn kinds(game: GameKind, lang: Lang) -> String {
    let names = game.kinds().map(|kind| kind.name(lang).to_lowercase());
    names.join(", ")
}

#[rustfmt::skip]
fn french(cause: &Cause) -> String {
    use Cause::*;
    match cause {
        TooLarge { max_megabytes } => format!("Ce fichier dépasse la limite de {max_megabytes} Mo."),
        TooLargeUnzipped { max_megabytes } => format!("Une fois décompressé, ce fichier dépasse la limite de {max_megabytes} Mo."),
        TooManyCells { max } => format!("Ce tableau a plus de {max} cases. Copiez ce qui sert dans un nouveau tableau."),
        TooManyCards { max } => format!("Un paquet a {max} cartes au plus. Faites-en plusieurs."),
        OtherFormat { format } => format!("C’est un fichier {format}. Il faut un tableau CSV, XLSX ou ODS."),
        OldOrLocked => "C’est un ancien fichier Office (.xls), ou il a un mot de passe. Enregistrez-le en XLSX ou en CSV, sans mot de passe.".into(),
        Unreadable => "Ce fichier est abîmé, ou n’est ni un tableau (CSV, TSV, XLSX, ODS) ni un paquet Veillée. Enregistrez-le en XLSX ou en CSV UTF-8.".into(),
        NewerVersion => "Ce paquet vient d’une version plus récente de Veillée. Mettez celle-ci à jour.".into(),
        OtherGame { game } => format!("Ce paquet est fait pour l’autre jeu, {}.", game.title()),
        NoCards => "Ce fichier ne contient aucune carte.".into(),
        NoHeader => "Il manque la ligne d’en-tête. Nommez deux colonnes « famille » et « carte », ou une colonne par famille (« personnages », « lieux »…).".into(),
        NoKindColumn => "Il manque la colonne « famille » (ou « catégorie »).".into(),
        NoLabelColumn => "Il manque la colonne « carte » (ou « texte »).".into(),
        TwoColumns { first, second } => format!("Les colonnes « {first} » et « {second} » ont le même rôle. Renommez-en une."),
        SeveralSheets { names } => format!("Plusieurs feuilles contiennent des cartes ({}). Réunissez-les, ou n’en gardez qu’une.", names.join(", ")),
        UnclosedQuote => "Un guillemet (\") s’ouvre et ne se referme pas.".into(),
        StrayCell { value } => format!("« {value} » dépasse de la dernière colonne. Si le texte d’une carte contient le séparateur, mettez-le entre guillemets (\")."),
        NoKind => "Il manque la famille de cette carte.".into(),
        UnknownKind { value } => format!("« {value} » n’est pas une famille. Le Conte : {}. La Fabrique : {}.", kinds(GameKind::Tale, Lang::Fr), kinds(GameKind::Builder, Lang::Fr)),
        KindOfOtherGame { kind, game } => format!("{} n’a pas de cartes « {} ». Ses familles : {}.", game.title(), kind.name(Lang::Fr), kinds(*game, Lang::Fr)),
        NoLabel => "Il manque le texte de cette carte. Pour une carte à remplir, écrivez « oui » dans une colonne « vierge ».".into(),
        LabelOnBlank => "Une carte vierge ne peut pas avoir de texte.".into(),
        TooLong { length, max } => format!("Ce texte a {length} caractères, et la limite est de {max}."),
        TooManyWords { max } => format!("Une carte a {max} synonymes au plus."),
        SpoiltLabel { value } => format!("Le tableur a transformé ce texte en « {value} ». Retapez-le, précédé d’une apostrophe."),
        NotYesOrNo { column, value } => format!("Dans la colonne « {column} », écrivez « oui » ou rien, au lieu de « {value} »."),
        CannotInterrupt { kind } => format!("Cette carte « {} » ne peut pas être une Interruption : seules les cinq familles du Conte en ont.", kind.name(Lang::Fr)),
        BadPhoto => format!("La photo de cette carte n’est pas un JPEG de {} Mo au plus.", limits::PHOTO_BYTES / limits::MEGABYTE),
        UnknownPicture { value } => format!("Aucune image ne s’appelle « {value} ». La carte prend celle de sa famille."),
        PhotoElsewhere => "La photo de cette carte n’est pas dans ce fichier. Un fichier .veillee emporte les photos avec lui.".into(),
        KindFromAbove => "Les cartes sans famille prennent celle qui est écrite au-dessus.".into(),
        IgnoredColumn { name } => format!("La colonne « {name} » est laissée de côté."),
    }
}

#[rustfmt::skip]
fn english(cause: &Cause) -> String {
    use Cause::*;
    match cause {
        TooLarge { max_megabytes } => format!("This file is over the limit of {max_megabytes} MB."),
        TooLargeUnzipped { max_megabytes } => format!("Unzipped, this file is over the limit of {max_megabytes} MB."),
        TooManyCells { max } => format!("This sheet has more than {max} cells. Copy what is needed into a new sheet."),
        TooManyCards { max } => format!("A deck has {max} cards at most. Make several."),
        OtherFormat { format } => format!("This file’s format is {format}. A CSV, XLSX or ODS sheet is needed."),
        OldOrLocked => "This is an old Office file (.xls), or it has a password. Save it as XLSX or CSV, with no password.".into(),
        Unreadable => "This file is damaged, or is neither a sheet (CSV, TSV, XLSX, ODS) nor a Veillée deck. Save it as XLSX or as CSV in UTF-8.".into(),
        NewerVersion => "This deck comes from a newer Veillée. Update this one.".into(),
        OtherGame { game } => format!("This deck is for the other game, {}.", game.title()),
        NoCards => "This file holds no card.".into(),
        NoHeader => "The header row is missing. Name two columns “kind” and “label”, or one column for each kind (“characters”, “places”…).".into(),
        NoKindColumn => "The “kind” column is missing.".into(),
        NoLabelColumn => "The “label” column is missing.".into(),
        TwoColumns { first, second } => format!("The columns “{first}” and “{second}” mean the same. Rename one."),
        SeveralSheets { names } => format!("Several sheets hold cards ({}). Merge them, or keep only one.", names.join(", ")),
        UnclosedQuote => "A quotation mark (\") is opened and not closed.".into(),
        StrayCell { value } => format!("“{value}” is beyond the last column. If a label contains the separator, put it in quotation marks (\")."),
        NoKind => "This card’s kind is missing.".into(),
        UnknownKind { value } => format!("“{value}” is not a kind of card. Le Conte: {}. La Fabrique: {}.", kinds(GameKind::Tale, Lang::En), kinds(GameKind::Builder, Lang::En)),
        KindOfOtherGame { kind, game } => format!("{} has no “{}” cards. Its kinds: {}.", game.title(), kind.name(Lang::En), kinds(*game, Lang::En)),
        NoLabel => "This card’s label is missing. For a card to fill in, write “yes” in a column named “blank”.".into(),
        LabelOnBlank => "A blank card cannot have a label.".into(),
        TooLong { length, max } => format!("This text has {length} characters, and the limit is {max}."),
        TooManyWords { max } => format!("A card has {max} other words at most."),
        SpoiltLabel { value } => format!("The spreadsheet turned this label into “{value}”. Type it again, after an apostrophe."),
        NotYesOrNo { column, value } => format!("In the “{column}” column, write “yes” or nothing, instead of “{value}”."),
        CannotInterrupt { kind } => format!("This “{}” card cannot be an interrupt card: only Le Conte’s five families have them.", kind.name(Lang::En)),
        BadPhoto => format!("This card’s photo is not a JPEG of {} MB or less.", limits::PHOTO_BYTES / limits::MEGABYTE),
        UnknownPicture { value } => format!("No picture is called “{value}”. The card takes its family’s."),
        PhotoElsewhere => "This card’s photo is not in this file. A .veillee file carries its photos.".into(),
        KindFromAbove => "Cards with no kind take the one that is written above them.".into(),
        IgnoredColumn { name } => format!("The “{name}” column is left out."),
    }
}
