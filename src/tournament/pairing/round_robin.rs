//! The circle method: the last chair stays, and the others move round by one each round.

use super::RoundPairing;
use crate::tournament::Number;

/// The chairs that meet in a round, Black's first. The second time round, colours are swapped.
fn meetings(chairs: usize, round: usize) -> impl Iterator<Item = [usize; 2]> {
    let moving = chairs - 1;
    let is_return = round / moving % 2 == 1;
    let turn = round % moving;
    (0..chairs / 2).map(move |step| {
        let ahead = (turn + step) % moving;
        let behind = (turn + moving - step) % moving;
        let (pair, swaps) = match step {
            0 => ([turn, moving], turn % 2 == 1),
            _ => ([ahead, behind], step % 2 == 1),
        };
        if swaps == is_return { pair } else { [pair[1], pair[0]] }
    })
}

/// The seating that gives this first round. An empty chair, if any, is the fixed one.
pub fn chairs(first: &RoundPairing) -> Vec<Option<Number>> {
    let bye = first.bye.map(|number| [Some(number), None]);
    let pairs: Vec<_> = bye.into_iter().chain(first.pairs.iter().map(|it| it.map(Some))).collect();
    let mut chairs = vec![None; pairs.len() * 2];
    for ([black, white], pair) in meetings(chairs.len(), 0).zip(pairs) {
        [chairs[black], chairs[white]] = pair;
    }
    chairs
}

/// `round` is an index.
pub fn pair(chairs: &[Option<Number>], round: usize) -> RoundPairing {
    let mut pairing = RoundPairing { pairs: Vec::new(), bye: None };
    for meeting in meetings(chairs.len(), round) {
        match meeting.map(|chair| chairs[chair]) {
            [Some(black), Some(white)] => pairing.pairs.push([black, white]),
            [black, white] => pairing.bye = black.or(white),
        }
    }
    pairing
}
