//! The order of names on pkg.go.dev: by bytes, but with runs of digits compared as numbers.

use std::cmp::Ordering;

pub fn compare(a: &str, b: &str) -> Ordering {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let start = same - a[..same].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let (a, b) = (&a[start..], &b[start..]);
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
