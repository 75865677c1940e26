//! Keeping moves for oneself and taking them from the other side.

use super::{Lesson, Step, Task};

pub const MOBILITY: Lesson = Lesson {
    id: "mobility",
    steps: &[
        Step {
            id: "mobility-few-discs",
            board: "--------\
                    X-------\
                    XOOOO---\
                    XXOOOO--\
                    -OXXXX--\
                    O-OOOOOO\
                    --------\
                    -------- X",
            marks: "",
            task: Task::Best,
            right: &["b6"],
            trap: Some("f3b6"),
        },
        Step {
            id: "mobility-take-away",
            board: "--XXXX--\
                    --XOXX--\
                    --OXXX-O\
                    -OOOOOO-\
                    -OOOXOO-\
                    --OXXXOO\
                    ---OXX--\
                    ---XXX-- X",
            marks: "",
            task: Task::Best,
            right: &["g3g7"],
            trap: Some("h4c7"),
        },
        Step {
            id: "mobility-run-out",
            board: "--------\
                    --------\
                    X--O--O-\
                    XXOOOO--\
                    XXXOOOOO\
                    XXXXOXX-\
                    X-XXXX--\
                    -XXXXX-- X",
            marks: "",
            task: Task::Best,
            right: &["b3g7"],
            trap: Some("g4e3"),
        },
    ],
};

pub const QUIET_MOVES: Lesson = Lesson {
    id: "quiet-moves",
    steps: &[
        Step {
            id: "quiet-moves-inside",
            board: "--------\
                    --------\
                    -OOO----\
                    --OOO---\
                    --XOOX--\
                    ----O---\
                    ---XO---\
                    -------- X",
            marks: "",
            task: Task::Best,
            right: &["e3"],
            trap: Some("c2b4"),
        },
        Step {
            id: "quiet-moves-many-flips",
            board: "---X----\
                    ----X---\
                    XOXOOX--\
                    XOOOO---\
                    XOOOOX--\
                    X-OOOO--\
                    X-------\
                    -------- X",
            marks: "",
            task: Task::Best,
            right: &["f4"],
            trap: Some("f7g5"),
        },
        Step {
            id: "quiet-moves-wall",
            board: "--O-XO--\
                    --XOXO-O\
                    --XOOOOO\
                    -XXXXOXO\
                    -O-OOOOO\
                    O---OOOO\
                    -----O-O\
                    -----O-- X",
            marks: "b5d5e6f6g6f7",
            task: Task::Best,
            right: &["d1"],
            trap: Some("d6d1"),
        },
    ],
};

pub const EDGES: Lesson = Lesson {
    id: "edges",
    steps: &[
        Step {
            id: "edges-wedge",
            board: "--O--O--\
                    --OX-O-O\
                    --X-XOOO\
                    -XXXOO-O\
                    -XXXXOO-\
                    XXX--O-O\
                    --------\
                    -------- X",
            marks: "h2h3h4h6",
            task: Task::Best,
            right: &["h5d3h1"],
            trap: Some("g4h5"),
        },
        Step {
            id: "edges-no-gap",
            board: "-XXX----\
                    X-XOO---\
                    XXOOO---\
                    XXOOO---\
                    XXOOO---\
                    --XO----\
                    --------\
                    -------- X",
            marks: "b1c1d1",
            task: Task::Best,
            right: &["e1"],
            trap: Some("f1e1f2a1"),
        },
        Step {
            id: "edges-beside-corner",
            board: "--------\
                    --------\
                    OOOXX---\
                    OOOXX---\
                    OXXOXX--\
                    OXOOOXX-\
                    O-OOOO--\
                    O-OOOOO- X",
            marks: "c8d8e8f8g8",
            task: Task::Best,
            right: &["b8b7h8"],
            trap: Some("b7b8"),
        },
        Step {
            id: "edges-unbalanced",
            board: "-OOOOO--\
                    X-OOOO--\
                    XOXXOOOX\
                    XOOOXOOX\
                    X-OOOOOX\
                    -X-O-OOO\
                    X-------\
                    -------- X",
            marks: "b1c1d1e1f1",
            task: Task::Best,
            right: &["g2h1g1h2a1"],
            trap: Some("g1h1"),
        },
    ],
};

pub const TEMPO: Lesson = Lesson {
    id: "tempo",
    steps: &[
        Step {
            id: "tempo-edge",
            board: "--XXXX--\
                    --XXXX--\
                    -XXXXX--\
                    OOXXO---\
                    OOOOO---\
                    XXOOO---\
                    --------\
                    -------- X",
            marks: "a4a5",
            task: Task::Best,
            right: &["a3b2"],
            trap: None,
        },
        Step {
            id: "tempo-spare-move",
            board: "--X-----\
                    X-X-----\
                    XXXOOO--\
                    XXXXO---\
                    XXXXXO--\
                    XXXXXO--\
                    --OOOX--\
                    --XXXXX- X",
            marks: "c8d8e8f8g8",
            task: Task::Best,
            right: &["b8b7"],
            trap: Some("g4f4"),
        },
        Step {
            id: "tempo-shared-square",
            board: "--OOOOO-\
                    --XXOX--\
                    XXOOXXXX\
                    XOOXXOO-\
                    OOOXOXOO\
                    --OOOOOO\
                    --------\
                    -------- X",
            marks: "",
            task: Task::Best,
            right: &["h4a2"],
            trap: Some("a6h4"),
        },
    ],
};

pub const DIAGONALS: Lesson = Lesson {
    id: "diagonals",
    steps: &[
        Step {
            id: "diagonals-control",
            board: "--OOOO--\
                    --XOOO--\
                    OXOOOOXX\
                    OOOOXOXO\
                    O-OOOXXO\
                    ---OOXXX\
                    ---OXO--\
                    --OOOOO- X",
            marks: "c3d4e5f6",
            task: Task::Best,
            right: &["b2"],
            trap: Some("g7h8"),
        },
        Step {
            id: "diagonals-keep",
            board: "-XXXX-O-\
                    -XXXXOOX\
                    XXXXXOOX\
                    --OXOXOX\
                    --OOXXOX\
                    --OXXOXX\
                    --XOOX-X\
                    -XXXXXX- X",
            marks: "b2c3d4e5f6",
            task: Task::Best,
            right: &["g7"],
            trap: Some("b6a1"),
        },
        Step {
            id: "diagonals-cut",
            board: "--OOOOO-\
                    --XOOOOX\
                    --OOOOOX\
                    XXOXOXOX\
                    XXXOXXOX\
                    -XOXXXXX\
                    --XOOOOX\
                    -XXXXX-- X",
            marks: "g2f3e4d5c6",
            task: Task::Best,
            right: &["b3b2h1"],
            trap: Some("h8g8"),
        },
    ],
};
