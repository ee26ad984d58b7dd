//! Every proof so far, one a line: the position's code, its ceiling and the nodes that it took.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use owls_parlour::engine::four::book::{Book, Fact};

const MAX_BOOK_BYTES: usize = 300_000;

struct Entry {
    code: u64,
    ceiling: i8,
    nodes: u64,
}

impl Entry {
    fn parse(line: &str) -> Option<Entry> {
        let [code, ceiling, nodes] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some(Entry {
            code: code.parse().ok()?,
            ceiling: ceiling.parse().ok()?,
            nodes: nodes.parse().ok()?,
        })
    }
}

pub struct Journal {
    path: PathBuf,
    file: File,
    entries: Vec<Entry>,
    /// The cheapest proof that the book has room for.
    least_nodes: u64,
}

fn naming(path: &Path) -> impl Fn(io::Error) -> String + Copy {
    move |cause| format!("{}: {cause}", path.display())
}

impl Journal {
    pub fn open(path: &Path) -> Result<Journal, String> {
        let named = naming(path);
        fs::create_dir_all(path.parent().unwrap_or(path)).map_err(named)?;
        let mut file =
            File::options().read(true).append(true).create(true).open(path).map_err(named)?;
        let mut text = String::new();
        file.read_to_string(&mut text).map_err(named)?;
        // A run that was killed may have left half a line.
        let whole = text.rfind('\n').map_or(0, |end| end + 1);
        let entries = text[..whole].lines().zip(1..).map(|(line, number)| {
            Entry::parse(line)
                .ok_or_else(|| format!("{}: line {number} is not a proof", path.display()))
        });
        let entries = entries.collect::<Result<_, _>>()?;
        file.set_len(whole as u64).map_err(named)?;
        Ok(Journal { path: path.to_owned(), file, entries, least_nodes: super::NOTABLE })
    }

    pub fn add(&mut self, facts: &[Fact]) -> Result<(), String> {
        let mut text = String::new();
        for &Fact { position, at_most, nodes } in facts {
            if let Some(code) = Book::code(&position) {
                text += &format!("{code} {at_most} {nodes}\n");
                self.entries.push(Entry { code, ceiling: at_most as i8, nodes });
            }
        }
        self.file.write_all(text.as_bytes()).map_err(naming(&self.path))
    }

    /// The proofs that took at least `least_nodes`.
    pub fn book(&self, least_nodes: u64) -> Book {
        let kept = self.entries.iter().filter(|entry| entry.nodes >= least_nodes);
        Book::new(kept.map(|entry| (entry.code, entry.ceiling)))
    }

    /// Writes as many of the costliest proofs as fit, and returns their number and size.
    pub fn write_book(&mut self, path: &Path) -> Result<(usize, usize), String> {
        loop {
            let book = self.book(self.least_nodes);
            let packed = book.pack();
            if packed.len() <= MAX_BOOK_BYTES {
                let draft = path.with_extension("draft");
                fs::write(&draft, &packed)
                    .and_then(|()| fs::rename(&draft, path))
                    .map_err(naming(path))?;
                return Ok((book.entries().len(), packed.len()));
            }
            let higher = self.least_nodes.checked_add(self.least_nodes / 8);
            self.least_nodes =
                higher.ok_or("the positions that must be kept do not fit the book")?;
        }
    }
}
