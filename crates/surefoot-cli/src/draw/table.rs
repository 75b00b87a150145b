//! Text in columns.

use super::indent::indented;
use crate::terminal::{pad, width};

/// Lines up `rows` in columns, with those whose index is in `numeric` set to the right.
pub fn table(rows: &[Vec<String>], numeric: &[usize]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| width(cell)).max();
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let aligned = |(column, cell): (usize, &String)| {
        if numeric.contains(&column) {
            " ".repeat(widths[column] - width(cell)) + cell
        } else {
            pad(cell, widths[column])
        }
    };
    indented(rows.iter().map(|row| row.iter().enumerate().map(aligned).collect::<Vec<_>>().join("  ")))
}
