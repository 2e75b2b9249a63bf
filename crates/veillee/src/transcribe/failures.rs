//! What went wrong, and what to do about it.

use std::io::ErrorKind;
use std::path::Path;

use speech::{DownloadError, LONGEST_RECORDING, ModelError, RecordingError};

use crate::output::{Said, said};

pub fn recording(file: &Path, error: &RecordingError) -> Said {
    let minutes = LONGEST_RECORDING.as_secs() / 60;
    let (fr, en): (&str, &str) = match error {
        RecordingError::Unreadable(cause) => match cause.kind() {
            ErrorKind::NotFound => ("est introuvable.", "does not exist."),
            ErrorKind::IsADirectory => (
                "est un dossier, pas un enregistrement.",
                "is a folder, not a recording.",
            ),
            _ => (
                &format!("ne peut pas être lu\u{a0}: {cause}"),
                &format!("cannot be read: {cause}"),
            ),
        },
        RecordingError::Unsupported => (
            "n’est pas un enregistrement que Veillée sait lire. Convertissez-le en WAV, MP3, M4A, FLAC, Ogg ou WebM.",
            "is not a recording that Veillée can read. Convert it to WAV, MP3, M4A, FLAC, Ogg or WebM.",
        ),
        RecordingError::Damaged => (
            "est abîmé ou incomplet. Copiez-le ou exportez-le de nouveau.",
            "is damaged or incomplete. Copy or export it again.",
        ),
        RecordingError::Empty => ("ne contient aucun son.", "holds no sound."),
        RecordingError::TooLong => (
            &format!("dure plus de {minutes}\u{a0}minutes. Coupez-le en plusieurs parties."),
            &format!("is longer than {minutes} minutes. Cut it into parts."),
        ),
    };
    let file = file.display();
    said(
        format!("«\u{a0}{file}\u{a0}» {fr}"),
        format!("\"{file}\" {en}"),
    )
}

pub fn model(folder: &Path, error: ModelError) -> Said {
    let folder = folder.display();
    match error {
        ModelError::Missing => said(
            format!(
                "Le modèle «\u{a0}{folder}\u{a0}» est introuvable ou incomplet. Donnez à --model tiny, base, small, ou un dossier qui contient config.json, generation_config.json, vocab.json et model.safetensors."
            ),
            format!(
                "The model \"{folder}\" is missing or incomplete. Give --model tiny, base, small, or a folder that holds config.json, generation_config.json, vocab.json and model.safetensors."
            ),
        ),
        ModelError::Damaged => said(
            format!(
                "Le modèle «\u{a0}{folder}\u{a0}» est abîmé, ou n’est pas un modèle Whisper que Veillée sait lire. Supprimez-le, puis téléchargez-le de nouveau."
            ),
            format!(
                "The model \"{folder}\" is damaged, or is not a Whisper model that Veillée can read. Delete it, then download it again."
            ),
        ),
    }
}

pub fn download(models: &Path, error: &DownloadError) -> Said {
    let models = models.display();
    match error {
        DownloadError::Network(cause) => said(
            format!(
                "Le téléchargement a échoué ({cause}). Vérifiez la connexion et recommencez\u{a0}: il reprendra où il en était. Hors ligne, donnez à --model le dossier d’un modèle."
            ),
            format!(
                "The download failed ({cause}). Check the connection and try again: it will go on from where it stopped. Offline, give --model a model’s folder."
            ),
        ),
        DownloadError::Refused(status) => said(
            format!(
                "Le site des modèles a refusé le téléchargement (erreur {status}). Réessayez plus tard, ou donnez à --model le dossier d’un modèle."
            ),
            format!(
                "The model hub refused the download (status {status}). Try again later, or give --model a model’s folder."
            ),
        ),
        DownloadError::Corrupt => said(
            "Ce qui a été reçu n’est pas le modèle attendu. Ce réseau demande peut-être de s’identifier\u{a0}; recommencez ensuite.",
            "What arrived is not the model. This network may want you to sign in; then try again.",
        ),
        DownloadError::Disk(cause) => said(
            format!(
                "Impossible d’écrire le modèle dans {models} ({cause}). Faites de la place, ou choisissez un autre dossier avec --data."
            ),
            format!(
                "Cannot write the model to {models} ({cause}). Make room, or choose another folder with --data."
            ),
        ),
        DownloadError::Cancelled => said(
            "Le téléchargement a été arrêté.",
            "The download was stopped.",
        ),
    }
}
