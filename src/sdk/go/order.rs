//! The order of names on pkg.go.dev: by bytes, but with runs of digits compared as numbers.

use std::cmp::Ordering;

pub fn compare(a: &str, b: &str) -> Ordering {
    let a = a.as_bytes();
    let b = b.as_bytes();
    // Neighbours share long beginnings, so those are skipped a word at a time.
    let words = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    let skip = 8 * words.take_while(|(a, b)| a == b).count();
    let same = skip + a[skip..].iter().zip(&b[skip..]).take_while(|(a, b)| a == b).count();
    if [a, b].iter().all(|name| !name.get(same).is_some_and(u8::is_ascii_digit)) {
        return a.get(same).cmp(&b.get(same));
    }
    let start = same - a[..same].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let a = &a[start..];
    let b = &b[start..];
    match (number(a), number(b)) {
        (Some(x), Some(y)) => x.cmp(&y).then_with(|| a.cmp(b)),
        _ => a.cmp(b),
    }
}

/// The digits at the start, in a form that sorts as their value does. Leading zeros break ties.
fn number(text: &[u8]) -> Option<(usize, &[u8], usize)> {
    let digits = &text[..text.iter().take_while(|byte| byte.is_ascii_digit()).count()];
    let zeros = digits.iter().take_while(|byte| **byte == b'0').count();
    (!digits.is_empty()).then(|| (digits.len() - zeros, &digits[zeros..], zeros))
}

#[cfg(test)]
mod tests {
    #[test]
    fn digits_compare_as_numbers() {
        let sorted = ["A", "A1", "A1b", "A01", "A2", "A10", "A10a", "AB", "Aa", "B"];
        for (index, earlier) in sorted.iter().enumerate() {
            for later in &sorted[index + 1..] {
                assert!(super::compare(earlier, later).is_lt(), "{earlier} before {later}");
                assert!(super::compare(later, earlier).is_gt(), "{later} after {earlier}");
            }
        }
    }
}
