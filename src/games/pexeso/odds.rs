//! What perfect memory can expect, with `n` pairs left and `k` single cards known.
//!
//! The two-player recurrence follows Zwick and Paterson, *The memory game* (1993), without their
//! option to pass, which stalls most games.

/// `values[n][k]` for all `k ≤ n ≤ pairs`, filled in the order that the recurrences need.
fn tabulate(pairs: usize, value: fn(&[Vec<f64>], usize, usize) -> f64) -> Vec<Vec<f64>> {
    // The spare columns are read only with a probability of zero.
    let mut values = vec![vec![0.0; pairs + 3]; pairs + 1];
    for n in 1..=pairs {
        for k in (0..=n).rev() {
            values[n][k] = if k == n {
                n as f64
            } else {
                value(&values, n, k)
            };
        }
    }
    values
}

/// The mover's expected lead after a new first card that matches nothing known: if the second card
/// is a known one, and if it is new.
fn second_card_leads(e: &[Vec<f64>], n: usize, k: usize) -> (f64, f64) {
    let known = if k == 0 { f64::MIN } else { -e[n][k + 1] };
    let lost = (k as f64 - 1.0) * (1.0 + e[n - 1][k]) + (2 * (n - k - 1)) as f64 * e[n][k + 2];
    (known, -lost / (2 * n - k - 1) as f64)
}

/// Weighs a first card that matches a known one against one that does not.
fn first_card(values: &[Vec<f64>], n: usize, k: usize, if_unmatched: f64) -> f64 {
    let matched = k as f64 / (2 * n - k) as f64;
    matched * (1.0 + values[n - 1][k.saturating_sub(1)]) + (1.0 - matched) * if_unmatched
}

fn leads(pairs: usize) -> Vec<Vec<f64>> {
    tabulate(pairs, |e, n, k| {
        let (known, new) = second_card_leads(e, n, k);
        first_card(e, n, k, if known > new { known } else { new })
    })
}

/// The mover's expected lead between two perfect players who go again after a pair.
pub fn expected_lead(pairs: usize, known: usize) -> f64 {
    leads(pairs)[pairs][known]
}

/// Whether, after a fruitless first card, a known second card is better than a new one.
pub(super) fn known_card_is_better(pairs: usize, known: usize) -> bool {
    let (with_known, with_new) = second_card_leads(&leads(pairs), pairs, known);
    with_known > with_new
}

/// The average number of turns that perfect memory needs alone.
pub fn solo_average(pairs: usize) -> f64 {
    let turns = tabulate(pairs, |turns, n, k| {
        let at_once = 1.0 + turns[n - 1][k];
        let next_turn = k as f64 * (2.0 + turns[n - 1][k]);
        let neither = (2 * (n - k - 1)) as f64 * (1.0 + turns[n][k + 2]);
        first_card(
            turns,
            n,
            k,
            (at_once + next_turn + neither) / (2 * n - k - 1) as f64,
        )
    });
    turns[pairs][0]
}

/// One to three stars for a solo game, measured against perfect memory.
pub fn stars(pairs: usize, turns: usize) -> usize {
    let perfect = solo_average(pairs);
    let within = |factor: &&f64| turns as f64 <= (perfect * **factor).ceil();
    1 + [1.25, 1.75].iter().filter(within).count()
}
