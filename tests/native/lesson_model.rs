//! A teacher, two pupils and two shared devices do things in a seeded order, and no mark is lost.

use std::collections::BTreeMap;
use std::rc::Rc;

use trojhra::classroom::{Carried, Handout, NewTask, Standing, Submission, Work};
use trojhra::engine::{Chance, Id};
use trojhra::formats::json::Document;

use crate::lesson_editions::{plan, table};
use crate::lessons::{mosaic, play};
use crate::support::{Computer, Tab, backup, flush, restore};

const LEVELS: [&str; 5] = ["!r", "!g", "!.b", "!y.", "!r/g."];

/// The best stars, by pupil and task.
type Stars = BTreeMap<(Id, u32), usize>;

fn raise(stars: &mut Stars, more: Stars) {
    for (key, count) in more {
        stars
            .entry(key)
            .and_modify(|known| *known = count.max(*known))
            .or_insert(count);
    }
}

fn assert_none_lowered(before: &Stars, after: &Stars, seed: u32) {
    assert!(
        before
            .iter()
            .all(|(key, stars)| after.get(key) >= Some(stars)),
        "seed {seed}"
    );
}

fn stars_on(device: &Tab) -> Stars {
    let works = device.works();
    let tasks = works.iter().flat_map(|work| {
        work.tasks
            .iter()
            .map(|(&id, task)| ((work.pupil, id), task.stars()))
    });
    tasks.filter(|task| task.1 > 0).collect()
}

struct School {
    chance: Chance,
    /// The teacher's comes first.
    computers: [Computer; 3],
    tabs: [Tab; 3],
    item: Id,
    key: Id,
    /// All that was ever sent, to be opened at any later time.
    links: Vec<String>,
    carried: Vec<String>,
    results: Vec<Submission>,
    backups: Vec<(usize, Vec<u8>)>,
}

impl School {
    fn new(seed: u32) -> Self {
        let computers: [Computer; 3] = Default::default();
        let tabs = computers.each_ref().map(Computer::tab);
        let item = plan(&tabs[0], [mosaic("!r"), mosaic("!g")]);
        let first = tabs[0].hand_out(item).unwrap();
        Self {
            chance: Chance::new(seed),
            computers,
            tabs,
            item,
            key: first.lesson.key,
            links: vec![first.to_text()],
            carried: Vec::new(),
            results: Vec::new(),
            backups: Vec::new(),
        }
    }

    fn any<T: Clone>(&mut self, things: impl Fn(&Self) -> Vec<T>) -> Option<T> {
        let things = things(self);
        (!things.is_empty()).then(|| things[self.chance.below(things.len())].clone())
    }

    fn step(&mut self) -> Option<()> {
        let device = 1 + self.chance.below(2);
        let anywhere = self.chance.below(3);
        match self.chance.below(14) {
            0 | 1 => self.edit_lesson(),
            2 => self.links.push(self.tabs[0].hand_out(self.item)?.to_text()),
            3 | 4 => {
                let link = self.any(|school| school.links.clone())?;
                self.tabs[device].receive(Handout::from_text(&link).unwrap());
            }
            5..=7 => self.do_task(device)?,
            8 => {
                let work = self.any(|school| school.tabs[device].works())?;
                let handout = self.tabs[device].received(self.key)?;
                self.results.push(work.submission(&handout));
                self.carried
                    .push(Carried::new(Work::clone(&work), Handout::clone(&handout)).to_text());
            }
            9 => {
                let link = self.any(|school| school.carried.clone())?;
                self.tabs[device].receive_work(Carried::from_text(&link).unwrap());
            }
            10 => {
                let result = self.any(|school| school.results.clone())?;
                self.tabs[0].collect(vec![result]);
            }
            11 => self.backups.push((anywhere, backup(&self.tabs[anywhere]))),
            12 => {
                let (from, file) = self.any(|school| school.backups.clone())?;
                restore(&self.tabs[if from == 0 { 0 } else { device }], &file)
                    .1
                    .unwrap();
            }
            _ => self.tabs[anywhere] = self.computers[anywhere].tab(),
        }
        Some(())
    }

    fn edit_lesson(&mut self) {
        let activity = mosaic(self.chance.pick(&LEVELS).unwrap());
        let chance = &mut self.chance;
        self.tabs[0].change_lesson(self.item, |lesson| {
            let id = lesson.tasks[chance.below(lesson.tasks.len())].id;
            match chance.below(5) {
                0 => lesson.add(NewTask::new("", activity)).unwrap(),
                1 => lesson.replace(id, NewTask::new("", activity), chance.below(1 << 30) as u32),
                2 if lesson.tasks.len() > 1 => lesson.tasks.retain(|task| task.id != id),
                _ => lesson.change_task(id, |task| task.correct(activity)),
            }
        });
    }

    fn do_task(&mut self, device: usize) -> Option<()> {
        let handout = self.tabs[device].received(self.key)?;
        let task = self.any(|_| handout.lesson.tasks.clone())?;
        let name = self.chance.pick(&["Eva", "Ján"])?;
        let tab = &self.tabs[device];
        let known = tab
            .works()
            .iter()
            .find(|work| work.name == name)
            .map(|work| work.pupil);
        let pupil = known.unwrap_or_else(|| tab.local.new_id());
        tab.open_work(Work::new(pupil, name, self.key));
        let takes_help = self.chance.below(3) == 0;
        let seed = self.chance.below(1000) as u32;
        tab.change_work(pupil, |work, now| {
            work.change(task.id, now, |work| work.helped |= takes_help);
            play(work, &task, seed, 0);
        });
        Some(())
    }

    /// The teacher's table, and then each device.
    fn stars(&self) -> [Stars; 3] {
        let book = table(&self.tabs[0], self.key);
        let mut checked = Stars::new();
        for row in &book.rows {
            let marks = book
                .columns
                .iter()
                .zip(&row.marks)
                .filter(|(_, mark)| mark.standing == Standing::Done);
            checked.extend(marks.map(|(column, mark)| ((row.pupil(), column.task), mark.stars)));
        }
        [checked, stars_on(&self.tabs[1]), stars_on(&self.tabs[2])]
    }
}

#[test]
fn no_order_of_events_loses_an_answer_or_lowers_a_mark() {
    let mut marks = 0;
    for seed in 0..60 {
        let mut school = School::new(seed);
        let mut earned = Stars::new();
        for step in 0..80 {
            let before = school.stars();
            school.step();
            if step % 3 == 0 {
                school.tabs.iter().for_each(flush);
            }
            for (before, after) in before.iter().zip(school.stars()) {
                assert_none_lowered(before, &after, seed);
                raise(&mut earned, after);
            }
        }
        for device in &school.tabs[1..] {
            let result = |work: &Rc<Work>| work.submission(&device.received(school.key).unwrap());
            school.tabs[0].collect(device.works().iter().map(result).collect());
        }
        assert_eq!(school.stars()[0], earned, "seed {seed}");
        marks += earned.len();
    }
    assert!(marks > 200, "{marks}");
}

#[test]
fn work_merges_alike_in_any_order_and_any_number_of_times() {
    for seed in 0..30 {
        let mut school = School::new(seed);
        (0..80).for_each(|_| _ = school.step());
        let carried = school
            .carried
            .iter()
            .map(|link| Carried::from_text(link).unwrap());
        let (works, handouts): (Vec<_>, Vec<_>) = carried
            .map(|carried| {
                (
                    Work {
                        pupil: Id::ZERO,
                        ..carried.work
                    },
                    carried.handout.unwrap(),
                )
            })
            .unzip();
        let mut order: Vec<usize> = (0..works.len()).chain(0..works.len()).collect();
        let merged = |order: &[usize]| {
            let work = order
                .iter()
                .map(|&at| works[at].clone())
                .reduce(|one, other| one.merged(&other));
            (
                work,
                order
                    .iter()
                    .map(|&at| handouts[at].clone())
                    .reduce(|one, other| one.merged(&other)),
            )
        };
        let in_order = merged(&order[..works.len()]);
        school.chance.shuffle(&mut order);
        assert_eq!(merged(&order), in_order, "seed {seed}");
    }
}
