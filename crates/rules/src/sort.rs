//! Sorts lists as short as a position's moves.

/// A stable insertion sort. The standard library's sorts would add 6 to 25 kB to the browser's
/// engine for each kind of list.
pub fn insertion_sort<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..items.len() {
        let mut at = end;
        while at > 0 && key(&items[at - 1]) > key(&items[at]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}
