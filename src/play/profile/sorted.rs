/// Sorts a short list by insertion. The standard sorts add kilobytes to the download for each type
/// that they are used on.
pub fn sorted_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut sorted = Vec::new();
    for item in items {
        let place = sorted.partition_point(|other| key(other) <= key(&item));
        sorted.insert(place, item);
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::sorted_by_key;

    #[test]
    fn items_with_the_same_key_keep_their_order() {
        assert_eq!(
            sorted_by_key(["ccc", "b", "dd", "a"], |word| word.len()),
            ["b", "a", "dd", "ccc"]
        );
    }
}
