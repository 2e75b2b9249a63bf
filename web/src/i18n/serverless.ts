// What goes wrong where the browser is the host.

export interface HostTrouble {
  code: 'no_storage' | 'insecure_page' | 'newer_data' | 'damaged_data' | 'not_downloaded';
}

/** The last three replace words about a server. */
type Wordings = Record<HostTrouble['code'] | 'unreachable' | 'disk_full' | 'storage_failed', string>;

const fr: Wordings = {
  no_storage:
    'Ce navigateur ne laisse pas Veillée enregistrer. Quittez la navigation privée, ou autorisez les données de ce site.',
  insecure_page: 'Veillée ne peut rien enregistrer à cette adresse : il lui en faut une en https://.',
  newer_data:
    'Vos données viennent d’une version plus récente de Veillée. Elles sont intactes : ouvrez-les avec la dernière version.',
  damaged_data: 'Les données de Veillée dans ce navigateur sont illisibles. Veillée n’y touche pas.',
  not_downloaded: 'Veillée n’a pas fini de se télécharger. Connectez-vous à Internet, puis réessayez.',
  unreachable: 'Veillée a été interrompue. Réessayez.',
  disk_full: 'Cet appareil est plein. Rien n’est perdu : libérez de la place, puis réessayez.',
  storage_failed: 'Ce navigateur n’a pas pu enregistrer. Rien n’est perdu : réessayez.',
};

const en: Wordings = {
  no_storage: 'This browser does not let Veillée save. Leave private browsing, or allow this site’s data.',
  insecure_page: 'Veillée cannot save anything at this address: it needs one that starts with https://.',
  newer_data:
    'Your data comes from a newer version of Veillée. It is intact: open it with the latest version.',
  damaged_data: 'Veillée’s data in this browser cannot be read. Veillée leaves it as it is.',
  not_downloaded: 'Veillée has not finished downloading. Connect to the Internet, then try again.',
  unreachable: 'Veillée was interrupted. Try again.',
  disk_full: 'This device is full. Nothing is lost: make some room, then try again.',
  storage_failed: 'This browser could not save that. Nothing is lost: try again.',
};

export const SERVERLESS: Record<'fr' | 'en', Partial<Record<string, string>>> = { fr, en };
