use trojhra::engine::{MAX_LINES, Record, RecordError, Writer};

#[test]
fn a_raised_version_still_reads_the_earlier_ones() {
    let version = |written| {
        let text = Writer::new("sample", written).finish();
        Record::parse(&text, "sample", 2).map(|record| record.version)
    };
    assert_eq!(
        [1, 2, 3].map(version),
        [Ok(1), Ok(2), Err(RecordError::Newer)]
    );
}

#[test]
fn a_record_that_would_expand_is_refused() {
    let parse = |body: String| Record::parse(&format!("trojhra a 1\n{body}\nend\n"), "a", 1).err();
    assert_eq!(parse("\n".repeat(MAX_LINES - 2)), None);
    assert_eq!(parse("\n".repeat(MAX_LINES)), Some(RecordError::Expands));
    assert_eq!(parse("\t".repeat(1_000_000)), Some(RecordError::Expands));
}
