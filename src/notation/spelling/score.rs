//! A score written like two squares: `B32 W32`, `W61-B3`.

/// The line without the score that it ends in.
pub fn without(line: &str) -> &str {
    let is_gap = |c: char| !c.is_ascii_alphanumeric();
    let rest = || {
        let (rest, second) = line.trim_end_matches(is_gap).rsplit_once(is_gap)?;
        let rest = rest.trim_end_matches(is_gap);
        let (rest, first) = rest.rsplit_once(is_gap).unwrap_or(("", rest));
        let discs =
            |side| [first, second].iter().find_map(|it| it.strip_prefix(side)?.parse::<u8>().ok());
        (discs('B')?.checked_add(discs('W')?)? <= 64).then_some(rest)
    };
    rest().unwrap_or(line)
}
