use std::collections::HashSet;

use super::testing::{at, made, online, played, player, random_history};
use super::*;
use crate::level::Level;
use crate::rules::Color::{self, Black, White};
use crate::rules::testing::{MANY_PASSES, WIPEOUT, line, square};
use crate::rules::{ByColor, Line};

const EASY: Opponent = Opponent::Computer(Level::Easy);

fn act(game: &Game, who: Color, action: Action, now: Millis) -> Game {
    game.act(player(who), action, at(now)).unwrap().unwrap()
}

fn refusal(game: &Game, who: Color, action: Action) -> Refusal {
    game.act(player(who), action, at(0)).unwrap_err()
}

fn undo(game: &Game) -> Action {
    Action::Undo { rev: Some(game.rev) }
}

fn place(name: &str, rev: Rev) -> Action {
    Action::Move { square: name.parse().ok(), rev: Some(rev) }
}

#[test]
fn undo_takes_back_every_reply_after_a_pass() {
    let before_the_end = &MANY_PASSES[..MANY_PASSES.len() - 6];
    let game = played(made(EASY, "none"), before_the_end, 0);
    let undone = act(&game, Black, undo(&game), 0);
    assert!(undone.line.transcript().ends_with("a7a6"), "{}", undone.line.transcript());
    assert_eq!((undone.turn(), undone.counts()), (Some(Black), false));
}

#[test]
fn undo_repeats_back_to_the_first_turn_and_is_refused_while_the_computer_thinks() {
    let mut game = played(made(EASY, "none"), "f5d6c3d3", 0);
    let thinking = played(game.clone(), "c4", 0);
    assert_eq!(refusal(&thinking, Black, undo(&thinking)), Refusal::NotYourTurn);
    for remaining in ["f5d6", ""] {
        game = act(&game, Black, undo(&game), 0);
        assert_eq!(game.line.transcript(), remaining);
    }
    assert_eq!(refusal(&game, Black, undo(&game)), Refusal::NothingToUndo);
}

#[test]
fn there_is_no_help_from_master_up_or_once_the_game_is_over() {
    let game = played(made(Opponent::Computer(Level::Master), "none"), "f5d6", 0);
    assert_eq!(refusal(&game, Black, undo(&game)), Refusal::NoHelp);
    assert_eq!(
        refusal(&game, Black, Action::Suggest { square: square("c3"), rev: 2 }),
        Refusal::NoHelp
    );
    let over = played(made(EASY, "none"), WIPEOUT, 0);
    assert_eq!(refusal(&over, Black, undo(&over)), Refusal::Over);
}

#[test]
fn undo_on_one_screen_takes_back_one_move() {
    let game = played(made(Opponent::Local, "none"), "f5d6", 0);
    assert_eq!(act(&game, Black, undo(&game), 0).line.transcript(), "f5");
}

#[test]
fn a_repeated_move_changes_nothing_even_after_the_reply() {
    let game = played(made(EASY, "none"), "f5d6", 0);
    assert_eq!(game.act(player(Black), place("f5", 0), at(0)), Ok(None));
    assert_eq!(refusal(&game, Black, place("c3", 0)), Refusal::Stale);
    assert_eq!(refusal(&game, Black, place("c3", 3)), Refusal::Stale);
}

#[test]
fn refusals_come_in_order_of_seat_turn_and_form() {
    let game = online("none");
    assert_eq!(game.act(PlayerId::derived("other"), place("zz", 9), at(0)), Err(Refusal::NoSeat));
    assert_eq!(refusal(&game, White, place("zz", 1)), Refusal::NotYourTurn);
    assert_eq!(refusal(&game, Black, place("zz", 1)), Refusal::NoSquare);
    assert_eq!(
        refusal(&game, Black, Action::Move { square: Some(square("f5")), rev: None }),
        Refusal::NoRev
    );
}

#[test]
fn an_offer_does_not_spoil_the_opponents_move_which_declines_a_draw() {
    let game = online("none");
    let offered = act(&game, White, Action::Draw, 0);
    assert_eq!(act(&offered, Black, place("f5", game.rev), 0).offer, None);
    let agreed = act(&offered, Black, Action::Draw, 0);
    assert_eq!(agreed.outcome(), Some(Outcome { winner: None, reason: Reason::Agreement }));
    let declined = act(&offered, Black, Action::Decline, 0);
    assert_eq!(act(&declined, White, Action::Draw, 0).offer, offered.offer);
}

#[test]
fn a_takeback_rewinds_to_the_askers_turn_whenever_the_opponent_replied() {
    let moved = played(online("none"), "f5d6c3", 0);
    let replied = played(moved.clone(), "d3", 0);
    let asked_first = played(act(&moved, Black, undo(&moved), 0), "d3", 0);
    for asked in [asked_first, act(&replied, Black, undo(&replied), 0)] {
        let granted = act(&asked, White, undo(&asked), 0);
        assert_eq!((granted.line.transcript().as_str(), granted.offer), ("f5d6", None));
    }
}

#[test]
fn a_withdrawn_request_cannot_be_accepted_but_can_be_made_again() {
    let game = played(online("none"), "f5d6", 0);
    let asked = act(&game, Black, undo(&game), 0);
    assert!(asked.accept(player(White), undo(&asked), at(0)).unwrap().unwrap().just_undone());
    let withdrawn = act(&asked, Black, Action::Decline, 0);
    assert_eq!(withdrawn.accept(player(White), undo(&asked), at(0)), Err(Refusal::NoOffer));
    assert_eq!(
        act(&act(&asked, White, Action::Decline, 0), Black, undo(&game), 0).offer,
        asked.offer
    );
}

#[test]
fn clocks_start_once_each_side_has_moved() {
    let game = played(played(online("60+2"), "f5", 9000), "d6", 20_000);
    assert_eq!(game.time_left(at(20_000)), Some(ByColor { black: 60_000, white: 60_000 }));
    assert_eq!(refusal(&game, White, Action::Abort), Refusal::Started);
    let game = played(game, "c3", 25_000);
    assert_eq!(game.time_left(at(26_000)), Some(ByColor { black: 57_000, white: 59_000 }));
    assert_eq!(game.expire(at(84_999)), None);
    let flagged = game.expire(at(85_000)).unwrap();
    assert_eq!(flagged.outcome(), Some(Outcome { winner: Some(Black), reason: Reason::Time }));
    assert_eq!(flagged.time_left(at(99_000)), Some(ByColor { black: 57_000, white: 0 }));
}

#[test]
fn a_pass_costs_no_time_and_earns_no_increment() {
    let before = played(online("60+2"), MANY_PASSES.strip_suffix("h8a4b4e1b3a3b1").unwrap(), 0);
    let after = played(before.clone(), "h8a4", 5000);
    assert_eq!(after.time_left(at(5000)).unwrap().black, before.time_left(at(0)).unwrap().black);
}

#[test]
fn days_a_move_start_afresh_and_cannot_be_claimed() {
    let game = played(played(online("1d"), "f5d6", 0), "c3", 50_000_000);
    assert_eq!(game.time_left(at(50_000_000)).unwrap().black, 86_400_000);
    assert_eq!(refusal(&game, Black, Action::Claim { gone: Some(White) }), Refusal::NotClaimable);
}

#[test]
fn a_timed_game_that_nobody_starts_aborts_itself() {
    assert_eq!(
        online("60+0").expire(at(60_000)).unwrap().outcome().unwrap().reason,
        Reason::Aborted
    );
    assert_eq!(online("none").due(), None);
}

#[test]
fn pause_stops_the_clock_but_not_online() {
    let paused =
        act(&played(made(Opponent::Local, "60+0"), "f5d6", 0), Black, Action::Pause, 10_000);
    assert_eq!(paused.due(), None);
    assert_eq!(refusal(&paused, Black, place("c3", paused.rev)), Refusal::Paused);
    let resumed = act(&paused, Black, Action::Resume, 500_000);
    assert_eq!(resumed.time_left(at(501_000)).unwrap().black, 49_000);
    assert_eq!(refusal(&online("60+0"), Black, Action::Pause), Refusal::NotOnline);
}

#[test]
fn a_rematch_swaps_colours_and_carries_the_score() {
    let asked = act(&played(online("60+0"), WIPEOUT, 0), White, Action::Rematch, 0);
    assert!(!asked.rematched);
    let next = act(&asked, Black, Action::Rematch, 0).rematch(Line::default, at(0));
    assert_eq!(next.role(Some(player(Black))), Role::Plays(White));
    assert_eq!((next.series, next.status), (ByColor { black: 0, white: 2 }, Status::Playing));
}

#[test]
fn only_unhelped_games_from_the_setups_start_enter_the_records() {
    let tally = |game: Game| game.record().map(|(.., tally)| tally);
    let game = made(EASY, "none");
    assert_eq!(
        tally(played(game.clone(), WIPEOUT, 0)),
        Some(Tally { wins: 1, best_margin: 13, ..Tally::default() })
    );
    assert_eq!(
        tally(act(&game, Black, Action::Resign, 0)),
        Some(Tally { losses: 1, ..Tally::default() })
    );
    assert_eq!(tally(act(&game, Black, Action::Abort, 0)), None);
    assert_eq!(tally(played(Game { origin: Origin::Custom, ..game.clone() }, WIPEOUT, 0)), None);
    assert_eq!(
        tally(played(
            act(&game, Black, Action::Suggest { square: square("f5"), rev: 0 }, 0),
            WIPEOUT,
            0
        )),
        None
    );
}

#[test]
fn time_controls_read_as_addresses_carry_them() {
    for (text, read) in [
        ("300+3", Some("300+3")),
        ("300 3", Some("300+3")),
        ("3d", Some("3d")),
        ("4+0", None),
        ("0d", None),
        ("60+-1", None),
        ("", None),
    ] {
        assert_eq!(TimeControl::named(text).map(|it| it.to_string()).as_deref(), read);
    }
}

#[test]
fn names_are_one_bounded_line_in_any_script() {
    assert_eq!(PlayerName::parse(" 山田\r\n 太郎 ").unwrap().unwrap().as_str(), "山田 太郎");
    assert_eq!(PlayerName::parse("  "), Ok(None));
    assert!(PlayerName::parse(&"é".repeat(32)).is_ok());
    assert_eq!(PlayerName::parse(&"é".repeat(33)), Err(NameError::TooLong));
    assert_eq!(PlayerName::parse("a\u{202e}b"), Err(NameError::ControlCharacter));
}

#[test]
fn random_actions_never_reach_an_illegal_state() {
    let mut endings = HashSet::new();
    for history in (0..300).map(random_history) {
        for [(before, _), (game, now)] in history.array_windows() {
            assert_eq!(game.rev, before.rev + 1);
            assert_eq!(game.line, line(&game.line.transcript()));
            assert_eq!(game.position_rev == game.rev, game.line != before.line);
            assert_eq!(
                game.line.turn().is_none(),
                game.outcome().is_some_and(|it| it.reason == Reason::Board)
            );
            assert!(game.offer.is_none_or(|it| game.is_online()
                && (it.kind == OfferKind::Rematch) == game.outcome().is_some()));
            if let Some(clock) = &game.clock {
                let left = game.time_left(*now).unwrap();
                assert!(left.black >= 0 && left.white >= 0);
                assert_eq!(clock.history.len(), game.played().count());
            }
            if let Some(outcome) = before.outcome() {
                assert_eq!(
                    (game.outcome(), &game.line, &game.clock),
                    (Some(outcome), &before.line, &before.clock)
                );
            }
            endings.extend(game.outcome().map(|it| it.reason.name()));
        }
    }
    assert_eq!(endings.len(), 6, "every ending is exercised: {endings:?}");
}
