//! `outflank review`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::source;
use crate::engine::human::Estimate;
use crate::notation::{self, Record, WthorNames};
use crate::review::{
    Choices, Grade, Judged, Ratings, Report, Review, Reviewer, SIDES, english, rounded_loss,
};
use crate::rules::Color;

#[derive(clap::Args)]
pub struct Args {
    /// Anything that `convert` reads; `-` is standard input
    file: PathBuf,
    /// Which game of the file to review, counting from 1 [default: 1]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// How many moves at the start were imposed, and are not to be graded [default: as the record says]
    #[arg(long, value_name = "N")]
    given: Option<usize>,
    /// Black's rating and White's, to add to the JSON what such players would do at each move
    #[arg(long, value_name = "BLACK,WHITE", requires = "json")]
    ratings: Option<Ratings>,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let record = self.record()?;
        let moves = record.line.moves().len();
        let given = self.given.unwrap_or(record.given);
        ensure!(given <= moves, "--given is {given}, but the game has {moves} moves");
        let review = Reviewer::new().review(&record.line).with_given(given);
        let choices = Choices::of(&record.line);
        let mut out = io::stdout().lock();
        if self.json {
            let report = Report::new(&record.line, record.ending, &review, &choices, self.ratings);
            writeln!(out, "{}", serde_json::to_string(&report)?)?;
        } else {
            write_heading(&mut out, &record)?;
            write_moves(&mut out, &review)?;
            write_summary(&mut out, &review, &choices)?;
            writeln!(out, "{}", english(&review.remarks(record.ending), SIDES))?;
        }
        Ok(())
    }

    fn record(&self) -> anyhow::Result<Record> {
        let wanted = self.game.map_or(1, NonZeroUsize::get);
        let mut number = 0;
        let mut chosen = None;
        let games = source::read_each(&self.file, &WthorNames::default(), |game| {
            number += 1;
            if number == wanted {
                chosen = Some(game);
            }
        })?;
        if games > 1 && self.game.is_none() {
            eprintln!("This is the first of {games} games; choose another with --game.");
        }
        chosen
            .with_context(|| format!("there is no game {wanted}: the file holds {games}"))?
            .with_context(|| format!("cannot read game {wanted}"))
    }
}

fn write_heading(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let date = record.date.map(|date| date.to_string());
    let facts = [
        (SIDES.black, record.names.black.as_deref()),
        (SIDES.white, record.names.white.as_deref()),
        ("Event", record.event.as_deref()),
        ("Round", record.round.as_deref()),
        ("Date", date.as_deref()),
        ("Opening", notation::opening_name(&record.line)),
    ];
    for (label, fact) in facts {
        if let Some(fact) = fact {
            writeln!(out, "{label}: {fact}")?;
        }
    }
    Ok(())
}

fn write_moves(out: &mut impl Write, review: &Review) -> io::Result<()> {
    if review.moves.is_empty() {
        return writeln!(out, "There are no moves to review.");
    }
    writeln!(out, "Values are for the mover, before the move. Those marked = are exact.\n")?;
    writeln!(out, "  #  Side   Move  Best   Value  Loss")?;
    for (number, judged) in (1..).zip(&review.moves) {
        let Judged { ply, best, value, loss, .. } = judged;
        let side = SIDES[ply.mover()];
        let played = ply.square;
        let (value, loss) = match judged.exact {
            true => (format!("={value:+}"), format!("{loss}")),
            false => (format!("{value:+.1}"), format!("{:.1}", rounded_loss(*loss, 1))),
        };
        write!(out, "{number:3}  {side}  {played:4}  {best:4}  {value:>6}  {loss:>4}")?;
        if let Some((grade, explanation)) = judged.grade.zip(judged.explanation(SIDES)) {
            write!(out, "  {}: {explanation}", grade.name())?;
        }
        writeln!(out)?;
    }
    writeln!(out)
}

fn write_summary(out: &mut impl Write, review: &Review, choices: &Choices) -> io::Result<()> {
    let strength = choices.strength(review.given);
    for color in Color::BOTH {
        let Some(loss) = review.average_loss[color] else { continue };
        let [inaccuracies, mistakes, blunders] = Grade::ALL.map(|grade| {
            let own = review.moves.iter().filter(|judged| judged.ply.mover() == color);
            own.filter(|judged| judged.grade == Some(grade)).count()
        });
        writeln!(
            out,
            "{}: average loss {loss:.1}, inaccuracies {inaccuracies}, mistakes {mistakes}, \
             blunders {blunders}",
            SIDES[color]
        )?;
        if let Some(Estimate { rating, deviation, .. }) = strength[color] {
            writeln!(out, "{} played at about {rating}, give or take {deviation}", SIDES[color])?;
        }
        let name = |&index: &usize| format!("{} ({})", index + 1, review.moves[index].ply.square);
        let moments: Vec<_> = review.key_moments(color).iter().map(name).collect();
        if !moments.is_empty() {
            writeln!(out, "{}'s key moments: {}", SIDES[color], moments.join(", "))?;
        }
    }
    Ok(())
}
