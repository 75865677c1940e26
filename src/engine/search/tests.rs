use super::*;
use crate::engine::board::Ones;
use crate::engine::draft::Selectivity;
use crate::engine::kernel::{AnyKernel, Portable};
use crate::engine::table::Table;
use crate::engine::testing::{NEVER, boards_with};
use crate::engine::value::DISC;

fn run(board: Board, wanted: Wanted, plan: Plan, kernel: AnyKernel, table: &Table) -> Outcome {
    let moves = Ones(board.moves()).map(RootMove::new).collect();
    let request = Request { board, moves, wanted, plan, threads: 1, stop: &NEVER, progress: None };
    request.run(kernel, Network::built_in(), table.private())
}

fn minimax(board: Board, depth: u32) -> i32 {
    match board.moves() {
        _ if depth == 0 => Network::built_in().evaluate(Portable, board),
        0 if board.passed().moves() == 0 => board.margin() * DISC,
        0 => -minimax(board.passed(), depth),
        moves => Ones(moves).map(|square| -minimax(board.play(square), depth - 1)).max().unwrap(),
    }
}

#[test]
fn without_pruning_on_a_guess_the_scores_are_those_of_minimax() {
    let table = Table::new(1);
    for (empties, depth) in [(50, 1), (44, 2), (36, 3), (25, 4), (9, 6)] {
        for board in boards_with(empties, 4) {
            let plan = || Plan::only(Draft::new(depth, Selectivity::EXACT));
            let search = |wanted| run(board, wanted, plan(), AnyKernel::in_use(), &table).moves;
            let every = search(Wanted::Every);
            for root in &every {
                assert_eq!(root.score, -minimax(board.play(root.square), depth - 1));
            }
            assert_eq!(search(Wanted::Best)[0].score, every[0].score);
        }
    }
}

/// A change that leaves these counts alone has not changed how the engine plays. One that alters
/// them, as new weights do, needs a match to show that it gains.
#[test]
fn node_counts_are_pinned_on_every_kernel_whatever_the_table_holds() {
    let table = Table::new(1);
    for kernel in AnyKernel::available() {
        let nodes = |empties, plan: fn(Board) -> Plan| -> u64 {
            let search = |board| run(board, Wanted::Best, plan(board), kernel, &table);
            boards_with(empties, 2).map(|board| search(board).nodes).sum()
        };
        let counts = [
            nodes(40, |board| Plan::to_depth(board, 9)),
            nodes(40, |_| Plan::only(Draft::new(10, Selectivity::BOLD))),
            nodes(17, |board| Plan::to_depth(board, 17)),
        ];
        assert_eq!(counts, [18_613, 30_308, 1_654_053], "{kernel:?}");
    }
}

#[test]
fn a_deadline_that_has_passed_cuts_short_only_what_is_not_assured() {
    let table = Table::new(1);
    let board = boards_with(40, 1).next().unwrap();
    let depth =
        |plan| run(board, Wanted::Best, plan, AnyKernel::in_use(), &table).draft.map(Draft::depth);
    assert_eq!(depth(Plan::to_depth(board, 6).until(Instant::now())), Some(2));
    assert_eq!(depth(Plan::to_depth(board, 6).then_until(board, Instant::now())), Some(6));
}

#[test]
fn a_solve_that_may_be_cut_short_has_no_bold_pass() {
    let solve = Plan::to_depth(boards_with(18, 1).next().unwrap(), 18);
    let boldest = |plan: &Plan| plan.drafts.iter().map(|draft| draft.selectivity()).min();
    assert_eq!(boldest(&solve), Some(Selectivity::BOLD));
    assert_eq!(boldest(&solve.until(Instant::now())), Some(Selectivity::USUAL));
}
