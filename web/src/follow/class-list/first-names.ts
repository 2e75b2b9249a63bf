// Common first names, model-written. They only spare a question: a name that is not here is never left out.

const NAMES = new Set(
  `aaron abel adam adele adrien agathe agnes aicha alban albane alex alexandre alexis alfie ali alice alicia
  alix alma amandine amaury ambre amelia amelie amina aminata amine amir amy ana anais anna anne antoine
  antonin apolline archie arthur assia aubin augustin aurelie aurore ava axel axelle aya ayden ayoub baptiste
  basile bastien ben benjamin bilal blanche camille candice capucine celeste celestin celia charles charlie
  charlotte chloe claire clara clemence clement clementine come constance daisy daniel david diane diego
  dylan eden edouard elea elena eleonore elias elijah eline elio eliott elisa elise ella elodie eloise elsa
  emile emilie emily emma enzo erwan esteban ethan eva evan evie fanny fatima fatou faustine felix flora
  florian freddie freya gabin gabriel gabrielle gael gaspard george giulia grace gustave hamza hanna hannah
  harper harry hector heloise henry hugo ibrahim ilan ilyes imane imran inaya ines iris isaac isabella isla
  ismael ivy jack jacob jade james jean jeanne john joseph josephine joshua jules julia julie julien juliette
  justine kais kenza kevin kylian lana laura lea leandre leila lena lenny leo leon leonie liam lila lilas
  lilou lily lina lisa lise livia logan loic lois lola lou louane louis louisa louise louna luca lucas lucie
  lucien lucy luna lya lyam maceo mael maelle maelys maeva malo mamadou manon marceau margaux margot maria
  mariam marie marin marion marius martin mary maryam mateo matheo mathias mathieu mathilde mathis matteo max
  maxence maxime maya mehdi melina mia mila milan milo mohamed mohammed moussa nael nahel naomi nathan nicolas
  nina nino ninon noa noah noam noe noemie nolan nora nour oceane oliver olivia oscar pablo paul pauline
  pierre poppy quentin rafael raphael rayan remi robin romain romane romeo romy rose roxane ruby ryan sacha
  salome sam sami samuel sara sarah sasha selma simon sofia sohan soline sophia sophie soren suzanne theo
  thais thomas tiago tim timeo timothee titouan tom tristan valentin valentine victoire victor victoria
  william yanis yann yasmine yassine younes youssef zoe`.split(/\s+/),
);

/** Takes a word without case or accents. A double name is known by its first half. */
export const isFirstName = (word: string): boolean => NAMES.has(word.split('-')[0] ?? '');
