use crate::table::*;

#[test]
fn six_seats_play_a_stretch_of_a_tale() {
    let mut table = Table::of(6)
        .dealt(A, [OLD_WOMAN, KING])
        .dealt(B, [JOURNEY, VILLAGE, MOUNTAIN, DOOR])
        .dealt(C, [ITEM_INTERRUPT, WINDOW, TALKING_ANIMAL])
        .dealt(D, [MEETING]);

    table.tells(A, [OLD_WOMAN, KING]);
    table.shows(A, [3, 5, 5, 5, 5, 5]);

    table.does(B, ByMention(JOURNEY)).wait(4);
    table.shows(B, [4, 4, 5, 5, 5, 5]);

    table.tells(B, [VILLAGE, MOUNTAIN, DOOR]);
    table.shows(B, [4, 1, 5, 5, 5, 5]);

    table.does(C, ByFamily(ITEM_INTERRUPT)).wait(2);
    table.shows(C, [4, 2, 4, 5, 5, 5]);

    table.tells(C, [WINDOW]);
    table.shows(C, [4, 2, 3, 5, 5, 5]);

    table.does(D, ByMention(MEETING)).does(C, Object);
    table.does(A, LetStand).each([B, E, F], VoteDown).wait(2);
    table.shows(C, [4, 2, 3, 6, 5, 5]);

    table.tells(C, [TALKING_ANIMAL]);
    table.shows(C, [4, 2, 2, 6, 5, 5]);

    let unwanted = table.does(C, Pass).hand(C)[0];
    table.does(C, Discard(unwanted));
    table.shows(D, [4, 2, 2, 6, 5, 5]);

    let nine = [
        OLD_WOMAN,
        KING,
        JOURNEY,
        VILLAGE,
        MOUNTAIN,
        DOOR,
        ITEM_INTERRUPT,
        WINDOW,
        TALKING_ANIMAL,
    ];
    assert_eq!((table.played(), table.view().discards), (nine.to_vec(), 2));
}
