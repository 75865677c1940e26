//! The last moves of a game.

use super::{Lesson, Step, Task};

pub const PARITY: Lesson = Lesson {
    id: "parity",
    steps: &[
        Step {
            id: "parity-odd-region",
            board: "OXXXXXXX\
                    OOOOOO-X\
                    -OOXOOXX\
                    -XOOXXOX\
                    XXOOOOXX\
                    XXOXOOOX\
                    OOXOOOOX\
                    XXXXXXXX O",
            marks: "g2a3a4",
            task: Task::Win,
            right: &["g2a3a4"],
            trap: Some("a3a4g2"),
        },
        Step {
            id: "parity-three-squares",
            board: "OOOOOOO-\
                    XXXXOO--\
                    OXXOXXXX\
                    OXXXXOXO\
                    OOXXOOXO\
                    OXXXOXOO\
                    -XOOOOOO\
                    -OOOOXXX O",
            marks: "h1g2h2a7a8",
            task: Task::Win,
            right: &["g2h2h1a8a7"],
            trap: Some("a7g2h1h2a8"),
        },
        Step {
            id: "parity-reserved",
            board: "OOOOOOO-\
                    XOXOOOOO\
                    XXOXOXXO\
                    XXXOXOXO\
                    XXOXOOOO\
                    XXXOOOOO\
                    XXOXXXX-\
                    XOXXXX-- X",
            marks: "h1h7g8h8",
            task: Task::Win,
            right: &["h7h8g8h1"],
            trap: Some("h1h7h8g8"),
        },
        Step {
            id: "parity-swindle",
            board: "XOOOOXOO\
                    OOOOOOOX\
                    OOXXOOOX\
                    OOXXXXOX\
                    OOOXXOOX\
                    OOOXOXOO\
                    -OXXXOOO\
                    O-XXXX-- X",
            marks: "g8h8",
            task: Task::Win,
            right: &["g8b8h8a7"],
            trap: Some("h8g8a7b8"),
        },
    ],
};

pub const COUNTING: Lesson = Lesson {
    id: "counting",
    steps: &[
        Step {
            id: "counting-two-squares",
            board: "XXXXXXXO\
                    XXXXXXOX\
                    XXXOXOXX\
                    OOXXOXOX\
                    OOXXXXXX\
                    OOOOXOOX\
                    OXOOOX--\
                    OOOOOOOO X",
            marks: "g7h7",
            task: Task::Win,
            right: &["h7g7"],
            trap: Some("g7h7"),
        },
        Step {
            id: "counting-corner",
            board: "XOOOOOOX\
                    XOOOXXXX\
                    XOOOOXXO\
                    XOOOOXXO\
                    XXOOXOXO\
                    XOXXXXOO\
                    O-XXXXXO\
                    -XXXXXXX X",
            marks: "b7a8",
            task: Task::Win,
            right: &["b7a8"],
            trap: Some("a8b7"),
        },
        Step {
            id: "counting-three-squares",
            board: "OOOOOOXO\
                    XXXXXXXO\
                    OXXXXXXO\
                    OOXXOOXO\
                    OOXOXXOO\
                    -XOOXXOO\
                    X-OOOOOO\
                    -XXXXXXX O",
            marks: "a6b7a8",
            task: Task::Win,
            right: &["a6b7a8"],
            trap: Some("b7a8a6"),
        },
    ],
};
