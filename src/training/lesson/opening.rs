//! The first moves of a game.

use super::{Lesson, Step, Task};

pub const FIRST_MOVES: Lesson = Lesson {
    id: "first-moves",
    steps: &[
        Step {
            id: "first-moves-reply",
            board: "--------\
                    --------\
                    --------\
                    ---OX---\
                    ---XXX--\
                    --------\
                    --------\
                    -------- O",
            marks: "f4d6f6",
            task: Task::AnyMove,
            right: &["f4", "d6", "f6"],
            trap: None,
        },
        Step {
            id: "first-moves-centre",
            board: "--------\
                    --------\
                    --------\
                    ---OX---\
                    ---XOX--\
                    -----O--\
                    --------\
                    -------- X",
            marks: "d4e4d5e5",
            task: Task::Best,
            right: &["e6"],
            trap: Some("f7f4"),
        },
        Step {
            id: "first-moves-early-edge",
            board: "--------\
                    --------\
                    -----XO-\
                    ---OXOX-\
                    --OOOXX-\
                    ----XXX-\
                    --------\
                    -------- X",
            marks: "",
            task: Task::Best,
            right: &["e3"],
            trap: Some("h3e3"),
        },
    ],
};
