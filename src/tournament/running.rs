//! Rounds: starting them, scoring them, and what happens by itself.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::Duration;

use super::refusal::require;
use super::{
    Board, Finished, Format, LoggedChange, Number, Pair, Participation, Refusal, Round, Score,
    Status, Tournament, Venue, limits, pairing,
};
use crate::engine;
use crate::game::Opening;
use crate::rules::Color;
use crate::time::{MINUTE, Moment, RunningTime};

/// How long the first free player in an arena waits for others, so that there is some choice.
const ARENA_WAIT: Duration = Duration::from_secs(3);

impl Tournament {
    /// When it must next be advanced, if no game ends before.
    pub fn due(&self) -> Option<RunningTime> {
        let countdown = self.countdown?;
        if !self.rules.format.is_arena() {
            return self.next_round().ok().map(|_| countdown);
        }
        let free = self.free_players();
        let waiting_since = free.iter().map(|&number| self.entrant(number).free_since).min();
        let pairing = waiting_since.filter(|_| free.len() > 1).map(|since| since + ARENA_WAIT);
        Some(pairing.map_or(countdown, |pairing| pairing.min(countdown)))
    }

    /// The tournament with these results, for showing them before they have been stored in it.
    pub fn with_results(&self, results: &[Finished], now: Moment) -> Self {
        let mut shown = self.clone();
        shown.take_results(results, now);
        shown
    }

    /// Takes in results and does what is due. None if that changes nothing.
    pub fn advance(&self, results: &[Finished], now: Moment) -> Option<Self> {
        let Ok(next) = self.revise::<Infallible>(now, |next| {
            if self.is_format_4 && self.rules.venue == Venue::Online {
                // Force a revision if an organiser entered a score, so that its game is told.
                next.is_format_4 = !self.all_boards().any(|board| board.entered);
            }
            next.take_results(results, now);
            if next.due().is_some_and(|due| due <= now.running) {
                match next.rules.format {
                    Format::Arena { .. } => next.run_arena(now),
                    Format::Swiss { .. } | Format::RoundRobin { .. } => next.open_round(None, now),
                }
            }
            Ok(())
        });
        next
    }

    /// The number of the round that can be started now, or why none can.
    pub fn next_round(&self) -> Result<usize, Refusal> {
        self.require_unfinished()?;
        require(!self.rules.format.is_arena() || self.rounds.is_empty(), Refusal::NotInAnArena)?;
        let open = self.boards().iter().filter(|board| board.score.is_none()).count();
        require(open == 0, Refusal::RoundUnfinished(open))?;
        require(self.present().count() > 1, Refusal::TooFewPlayers)?;
        Ok(self.rounds.len() + 1)
    }

    /// Whether the latest round can be undone, as far as its results tell.
    pub fn can_undo(&self) -> bool {
        let is_played = |board: &Board| matches!(board.score, Some(Score::Played(_)));
        self.status() == Status::Playing
            && !self.rules.format.is_arena()
            && !self.boards().iter().any(is_played)
    }

    pub(super) fn start(
        &mut self,
        round: usize,
        pairs: Option<&[Pair]>,
        now: Moment,
    ) -> Result<(), Refusal> {
        let are_the_pairs = |pairs: &[Pair]| self.boards().iter().map(|it| &it.pair).eq(pairs);
        if round > 0 && round == self.rounds.len() && pairs.is_none_or(are_the_pairs) {
            return Ok(());
        }
        self.require_unfinished()?;
        require(round == self.rounds.len() + 1, Refusal::WrongRound(self.rounds.len() + 1))?;
        self.next_round()?;
        let by_hand = pairs.map(|pairs| self.check_pairs(pairs)).transpose()?;
        self.log(LoggedChange::Started { round, by_hand: by_hand.is_some() });
        self.open_round(by_hand, now);
        Ok(())
    }

    /// The next round then waits for the organiser.
    pub(super) fn undo(&mut self, round: usize, now: Moment) -> Result<(), Refusal> {
        require(!self.rules.format.is_arena(), Refusal::NotInAnArena)?;
        if round == self.rounds.len() + 1 {
            return Ok(());
        }
        self.require_unfinished()?;
        require(round == self.rounds.len() && self.can_undo(), Refusal::RoundBegun)?;
        let played_here = self.boards().iter().filter(|board| board.serial.is_some());
        for number in played_here.flat_map(|board| board.pair).collect::<Vec<_>>() {
            let entrant = self.entrant_mut(number)?;
            if entrant.participation == Participation::Absent {
                entrant.make_present(now.running);
            }
        }
        self.rounds.pop();
        self.undone += 1;
        self.countdown = None;
        if self.rounds.is_empty() {
            self.chairs.clear();
        }
        self.log(LoggedChange::Undid { round });
        Ok(())
    }

    pub(super) fn enter(
        &mut self,
        round: usize,
        board: usize,
        after: Score,
        now: Moment,
    ) -> Result<(), Refusal> {
        let find = || self.rounds.get(round.checked_sub(1)?)?.boards.get(board.checked_sub(1)?);
        let before = find().ok_or(Refusal::NoBoard)?.score;
        if before == Some(after) {
            return Ok(());
        }
        // Over the board every result is entered by hand, so only corrections are logged.
        if before.is_some() || self.rules.venue == Venue::Online {
            self.log(LoggedChange::Scored { round, board, before, after });
        }
        self.set_score(round - 1, board - 1, after, now);
        Ok(())
    }

    /// Games with no result are void.
    pub(super) fn end_early(&mut self) {
        if self.over {
            return;
        }
        if let Some(round) = self.rounds.last_mut() {
            let open = round.boards.iter_mut().filter(|board| board.score.is_none());
            open.for_each(|board| board.enter(Score::Void));
        }
        self.over = true;
        self.countdown = None;
        self.log(LoggedChange::Ended);
    }

    /// An organiser's score, by indices.
    pub(super) fn set_score(&mut self, round: usize, board: usize, score: Score, now: Moment) {
        let board = &mut self.rounds[round].boards[board];
        let was_open = board.score.is_none();
        let pair = board.pair;
        board.enter(score);
        if was_open {
            pair.iter().for_each(|it| self.entrants[it.index()].free_since = now.running);
            self.close_round(now);
        }
    }

    fn take_results(&mut self, results: &[Finished], now: Moment) {
        let Some(round) = self.rounds.last_mut() else { return };
        let mut has_news = false;
        for board in &mut round.boards {
            let Some(serial) = board.running() else { continue };
            let Some(result) = results.iter().find(|it| it.serial == serial) else { continue };
            board.score = Some(result.score);
            has_news = true;
            for color in Color::BOTH {
                let entrant = &mut self.entrants[board.player(color).index()];
                entrant.free_since = now.running;
                if entrant.is_present() && result.score.was_missed_by(color) {
                    entrant.participation = Participation::Absent;
                }
            }
        }
        if has_news {
            self.close_round(now);
        }
    }

    /// If the latest round has all its results: ends the tournament, or begins the break.
    fn close_round(&mut self, now: Moment) {
        if !self.rounds.last().is_some_and(Round::is_complete) {
            return;
        }
        if self.rules.format.is_arena() {
            self.over = self.countdown.is_none();
        } else {
            self.over = self.rounds.len() >= self.planned_rounds();
            let break_time = self.rules.break_time().filter(|_| !self.over);
            self.countdown = break_time.map(|time| now.running + time);
        }
    }

    fn check_pairs(&self, pairs: &[Pair]) -> Result<pairing::RoundPairing, Refusal> {
        require(!self.rules.format.is_arena(), Refusal::NotInAnArena)?;
        let mut unpaired: BTreeSet<_> = self.present().collect();
        for &number in pairs.as_flattened() {
            require(self.find(number)?.is_present(), Refusal::NotPresent(number))?;
            require(unpaired.remove(&number), Refusal::PairedTwice(number))?;
        }
        require(unpaired.len() <= 1, Refusal::LeftOut(unpaired.iter().copied().collect()))?;
        Ok(pairing::RoundPairing { pairs: pairs.to_vec(), bye: unpaired.pop_first() })
    }

    fn open_round(&mut self, by_hand: Option<pairing::RoundPairing>, now: Moment) {
        let round = Round {
            boards: Vec::new(),
            bye: None,
            opening: String::new(),
            by_hand: by_hand.is_some(),
            pairing: self.undone,
            started: now.wall,
        };
        if let Format::Arena { minutes } = self.rules.format {
            self.rounds.push(round);
            self.countdown = Some(now.running + MINUTE * minutes);
            return self.run_arena(now);
        }
        let pairing = by_hand.unwrap_or_else(|| pairing::next_round(self));
        if matches!(self.rules.format, Format::RoundRobin { .. }) && self.rounds.is_empty() {
            self.chairs = pairing::chairs(&pairing);
        }
        let bye = pairing.bye.filter(|&number| self.entrant(number).is_present());
        self.rounds.push(Round { bye, ..round });
        self.countdown = None;
        self.add_boards(&pairing.pairs);
        self.close_round(now);
    }

    /// Pairs whoever is free or, once the time is up, waits only for the games under way.
    fn run_arena(&mut self, now: Moment) {
        let has_time = self.countdown.is_some_and(|end| now.running < end);
        if has_time && self.boards().len() + limits::PLAYERS / 2 <= limits::ARENA_GAMES {
            self.add_boards(&pairing::arena(self, &self.free_players(), now.running));
        } else {
            self.countdown = None;
            self.close_round(now);
        }
    }

    /// A round robin also pairs those who are not there, and they forfeit at once.
    fn add_boards(&mut self, pairs: &[Pair]) {
        let opening = match self.rules.opening {
            Opening::Random => engine::random_opening(self.pairing_seed()).transcript(),
            Opening::Standard => String::new(),
        };
        let mut boards = Vec::new();
        for &pair in pairs {
            let score = match pair.map(|number| self.entrant(number).is_present()) {
                [true, true] => None,
                [false, true] => Some(Score::BlackForfeits),
                [true, false] => Some(Score::WhiteForfeits),
                [false, false] => Some(Score::NeitherCame),
            };
            let is_played_here = score.is_none() && self.rules.venue == Venue::Online;
            self.serials += u32::from(is_played_here);
            let serial = is_played_here.then_some(self.serials);
            boards.push(Board { pair, serial, score, entered: false });
        }
        if let Some(round) = self.rounds.last_mut() {
            round.boards.extend(boards);
            round.opening = opening;
        }
    }

    fn free_players(&self) -> Vec<Number> {
        let open = self.boards().iter().filter(|board| board.score.is_none());
        let busy: BTreeSet<_> = open.flat_map(|board| board.pair).collect();
        self.present().filter(|number| !busy.contains(number)).collect()
    }

    /// A seed for whatever is left to chance in the next pairing.
    pub(super) fn pairing_seed(&self) -> u64 {
        let boards: usize = self.rounds.iter().map(|round| round.boards.len()).sum();
        self.seed.wrapping_add(boards as u64).wrapping_add(u64::from(self.serials) << 32)
    }
}
