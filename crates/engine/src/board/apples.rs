use crate::{Apple, Cell, Size};

const NOWHERE: u16 = u16::MAX;

/// The apples, oldest first. Finding the one on a cell and listing them all are both quick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Apples {
    size: Size,
    list: Vec<Apple>,
    /// The index in `list` of each cell's apple.
    indices: Vec<u16>,
    faint_count: usize,
}

impl Apples {
    pub fn new(size: Size) -> Self {
        Self { size, list: Vec::new(), indices: vec![NOWHERE; size.area()], faint_count: 0 }
    }

    #[inline(always)]
    pub fn all(&self) -> &[Apple] {
        &self.list
    }

    pub fn faint_count(&self) -> usize {
        self.faint_count
    }

    pub fn get(&self, cell: Cell) -> Option<&Apple> {
        self.list.get(self.index_at(cell)?)
    }

    fn index_at(&self, cell: Cell) -> Option<usize> {
        let index = self.size.contains(cell).then(|| self.indices[self.size.index_of(cell)])?;
        (index != NOWHERE).then_some(index.into())
    }

    /// The index of the apple with the number of `apple`, which may lie elsewhere.
    pub fn index_of(&self, apple: &Apple) -> Option<usize> {
        let is_same = |index: &usize| self.list[*index].number == apple.number;
        self.index_at(apple.cell).filter(is_same).or_else(|| (0..self.list.len()).find(is_same))
    }

    pub fn push(&mut self, apple: Apple) {
        self.list.push(apple);
        self.count_in(self.list.len() - 1);
    }

    /// Returns the apple that was there.
    pub fn replace(&mut self, index: usize, apple: Apple) -> Apple {
        self.count_out(index);
        let old = std::mem::replace(&mut self.list[index], apple);
        self.count_in(index);
        old
    }

    pub fn remove(&mut self, index: usize) {
        self.count_out(index);
        self.list.remove(index);
        (index..self.list.len()).for_each(|later| self.point_cells_of(later, later as u16));
    }

    fn count_in(&mut self, index: usize) {
        self.faint_count += usize::from(self.list[index].is_faint());
        self.point_cells_of(index, index as u16);
    }

    fn count_out(&mut self, index: usize) {
        self.faint_count -= usize::from(self.list[index].is_faint());
        self.point_cells_of(index, NOWHERE);
    }

    fn point_cells_of(&mut self, index: usize, to: u16) {
        for cell in self.list[index].cells() {
            self.indices[self.size.index_of(cell)] = to;
        }
    }
}
