//! The rules, and what makes corners worth having.

use super::{Lesson, Step, Task};

pub const FLIPPING: Lesson = Lesson {
    id: "flipping",
    steps: &[
        Step {
            id: "flipping-first",
            board: "--------\
                    --------\
                    --------\
                    ---OX---\
                    ---XO---\
                    --------\
                    --------\
                    -------- X",
            marks: "d3c4f5e6",
            task: Task::AnyMove,
            right: &["d3", "c4", "f5", "e6"],
            trap: None,
        },
        Step {
            id: "flipping-line",
            board: "--------\
                    --------\
                    --------\
                    -XOOO---\
                    ---XX---\
                    --O-----\
                    --------\
                    -------- X",
            marks: "c4d4e4",
            task: Task::MostFlips,
            right: &["f4"],
            trap: None,
        },
        Step {
            id: "flipping-gap",
            board: "--------\
                    --------\
                    -XOO-OO-\
                    --------\
                    --------\
                    -XOOO---\
                    --------\
                    -------- X",
            marks: "",
            task: Task::MostFlips,
            right: &["f6"],
            trap: Some("e3"),
        },
        Step {
            id: "flipping-directions",
            board: "--------\
                    --------\
                    ---OXO--\
                    --OO----\
                    --X-O---\
                    -----X--\
                    --------\
                    -------- X",
            marks: "",
            task: Task::MostFlips,
            right: &["c3"],
            trap: None,
        },
    ],
};

pub const PASSING: Lesson = Lesson {
    id: "passing",
    steps: &[
        Step {
            id: "passing-pass",
            board: "XOO-----\
                    --------\
                    --------\
                    ---XO---\
                    --------\
                    --------\
                    --------\
                    -------- X",
            marks: "",
            task: Task::ForcePass,
            right: &["f4d1"],
            trap: Some("d1c4"),
        },
        Step {
            id: "passing-wipe-out",
            board: "--------\
                    --------\
                    ----X---\
                    ---OXX--\
                    ---OOXX-\
                    ---OXX--\
                    ----X---\
                    -------- X",
            marks: "",
            task: Task::WipeOut,
            right: &["c5"],
            trap: None,
        },
        Step {
            id: "passing-last-squares",
            board: "OOOOOOO-\
                    OOOOOOOO\
                    OXOOOXO-\
                    OXXOXOXX\
                    OXXXOXXX\
                    OXXXXXOO\
                    OXXXXXOO\
                    XXXXXXXX X",
            marks: "h1h3",
            task: Task::Win,
            right: &["h3h1"],
            trap: Some("h1h3"),
        },
    ],
};

pub const CORNERS: Lesson = Lesson {
    id: "corners",
    steps: &[
        Step {
            id: "corners-take",
            board: "---XO---\
                    ---OOO-O\
                    --O-OXXO\
                    --OOOX-O\
                    --XXXOXX\
                    -----XXX\
                    -----X--\
                    -----X-- X",
            marks: "a1h1a8h8",
            task: Task::Best,
            right: &["h1"],
            trap: Some("d3h7"),
        },
        Step {
            id: "corners-defend",
            board: "--------\
                    X-XXOO--\
                    OOOOO---\
                    OOOOX---\
                    -OOXX---\
                    X-O-----\
                    --------\
                    -------- X",
            marks: "a1a2a3",
            task: Task::Best,
            right: &["a5"],
            trap: Some("f4a1"),
        },
        Step {
            id: "corners-aim",
            board: "--------\
                    --------\
                    ---O----\
                    XXOOOO--\
                    XXOOOXX-\
                    XOOOOX--\
                    -OOXOX--\
                    ---XXXX- X",
            marks: "b7c6d5e4",
            task: Task::Best,
            right: &["b3g6a8", "d2c8a8"],
            trap: Some("c8a8"),
        },
    ],
};

pub const X_AND_C_SQUARES: Lesson = Lesson {
    id: "x-and-c-squares",
    steps: &[
        Step {
            id: "x-and-c-squares-x-square",
            board: "--------\
                    ---X-X--\
                    -OOOOO--\
                    -XOXOX--\
                    ---OO---\
                    ----O---\
                    --------\
                    -------- X",
            marks: "b2g2b7g7",
            task: Task::Best,
            right: &["f6", "d6"],
            trap: Some("b2a1"),
        },
        Step {
            id: "x-and-c-squares-c-square",
            board: "---O----\
                    ----OO--\
                    --XXXOX-\
                    ---XXOO-\
                    ---XXO--\
                    --X-X---\
                    --------\
                    -------- X",
            marks: "b1g1a2h2a7h7b8g8",
            task: Task::Best,
            right: &["h4"],
            trap: Some("g1f1e1h1"),
        },
        Step {
            id: "x-and-c-squares-attack",
            board: "--XX----\
                    O-XX----\
                    -OXXOO--\
                    -XOOOO--\
                    -XXOXXXX\
                    OOXOOOX-\
                    --XXOO--\
                    --XO-O-- X",
            marks: "a2a6",
            task: Task::Best,
            right: &["a3a4a5b2a1"],
            trap: None,
        },
        Step {
            id: "x-and-c-squares-own-corner",
            board: "--XXXXXX\
                    --XXXO-X\
                    OOXOOOXX\
                    --XOOXOX\
                    --OXXXXX\
                    -OOOXXXX\
                    --------\
                    -------- X",
            marks: "h1",
            task: Task::Best,
            right: &["g2"],
            trap: Some("d7g2"),
        },
    ],
};

pub const STABLE_DISCS: Lesson = Lesson {
    id: "stable-discs",
    steps: &[
        Step {
            id: "stable-discs-grow",
            board: "XOXXXX--\
                    OOOO-X--\
                    OOXOOXXO\
                    OXXXXXXX\
                    -XXOXXXX\
                    --XXXXXO\
                    --------\
                    -------- X",
            marks: "a1",
            task: Task::Best,
            right: &["a5"],
            trap: Some("e2a5"),
        },
        Step {
            id: "stable-discs-two-corners",
            board: "--XXXXX-\
                    -OXXXX--\
                    OOOOXXX-\
                    OOXOXXXX\
                    OOXOXXXX\
                    --XOXXXX\
                    --XXOO-X\
                    --XOOOO- X",
            marks: "a1h8",
            task: Task::Best,
            right: &["h8"],
            trap: Some("a1b8"),
        },
        Step {
            id: "stable-discs-majority",
            board: "XXXXXXXX\
                    -XXOOXXX\
                    XOXOXXOX\
                    XXXXXOXX\
                    XXXOOXOX\
                    XXXOOOXX\
                    X--OOXXX\
                    --OO---X X",
            marks: "",
            task: Task::Win,
            right: &["a2"],
            trap: Some("c7a2"),
        },
    ],
};
