//! Keeps track of which cells or rooms have been joined together.

/// Holds the group of each member. A group is known by the index of one of its members.
#[derive(Clone)]
pub struct Groups(Vec<usize>);

impl Groups {
    /// Starts with every member in a group of its own.
    pub fn new(members: usize) -> Self {
        Self((0..members).collect())
    }

    pub fn of(&self, member: usize) -> usize {
        self.0[member]
    }

    pub fn are_joined(&self, [a, b]: [usize; 2]) -> bool {
        self.of(a) == self.of(b)
    }

    /// Counts the members of this member's group.
    pub fn size_with(&self, member: usize) -> usize {
        self.0.iter().filter(|&&group| group == self.of(member)).count()
    }

    /// Joins two members' groups, and says whether they were apart.
    pub fn join(&mut self, members: [usize; 2]) -> bool {
        let [kept, merged] = members.map(|member| self.of(member));
        for group in &mut self.0 {
            if *group == merged {
                *group = kept;
            }
        }
        kept != merged
    }
}
