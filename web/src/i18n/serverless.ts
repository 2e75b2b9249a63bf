// What goes wrong where the browser is the host.

export interface HostTrouble {
  code: 'no_storage' | 'insecure_page' | 'newer_data' | 'damaged_data' | 'not_downloaded';
}

/** The others replace words about a server. */
type Wordings = Record<
  | HostTrouble['code']
  | 'unreachable'
  | 'disk_full'
  | 'storage_failed'
  | 'malformed'
  | 'protocol_version'
  | 'no_such_table',
  string
>;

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
  malformed: 'Veillée n’a pas compris ce message. Rechargez la page.',
  protocol_version: 'Veillée a changé de version. Fermez tous ses onglets, puis rouvrez-la.',
  no_such_table: 'Cette table n’est pas dans ce navigateur : une partie reste là où elle a commencé.',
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
  malformed: 'Veillée did not understand that message. Reload the page.',
  protocol_version: 'Veillée has a new version. Close all its tabs, then open it again.',
  no_such_table: 'This table is not in this browser: a game stays where it began.',
};

export const SERVERLESS: Record<'fr' | 'en', Partial<Record<string, string>>> = { fr, en };
