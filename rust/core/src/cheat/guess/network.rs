//! A flow network, through which units are sent one at a time along random routes.

use crate::Random;

pub type Node = usize;

/// Edges come in pairs: one that leads on at an even index, then its reverse, whose room is the
/// number of units that the first carries.
struct Edge {
    to: Node,
    room: usize,
    /// The next edge out of the same node.
    sibling: Option<usize>,
}

#[derive(Default)]
pub struct Network {
    edges: Vec<Edge>,
    first_edges: Vec<Option<usize>>,
}

impl Network {
    pub fn add_node(&mut self) -> Node {
        self.first_edges.push(None);
        self.first_edges.len() - 1
    }

    pub fn connect(&mut self, from: Node, to: Node, room: usize) {
        if room == 0 {
            return;
        }
        for (from, to, room) in [(from, to, room), (to, from, 0)] {
            let sibling = self.first_edges[from].replace(self.edges.len());
            self.edges.push(Edge { to, room, sibling });
        }
    }

    /// Sends one more unit, and says whether there was a way. At a fork, a branch is as likely as
    /// it has room. Where none has any, an earlier unit is sent another way.
    pub fn send(&mut self, from: Node, to: Node, random: &mut Random) -> bool {
        let Some(route) = self.route(from, to, random) else { return false };
        for edge in route {
            self.edges[edge].room -= 1;
            self.edges[edge ^ 1].room += 1;
        }
        true
    }

    /// Whether one more unit could be sent.
    pub fn leads(&self, from: Node, to: Node, random: &mut Random) -> bool {
        self.route(from, to, random).is_some()
    }

    /// Takes back a unit that was sent from a node, and returns the last node before its end.
    /// Units that meet are alike from there on, so it follows any of them.
    pub fn follow(&mut self, from: Node, random: &mut Random) -> Node {
        let (mut last, mut here) = (from, from);
        while let Some(edge) = self.pick(here, random, |edge| self.carried(edge)) {
            self.edges[edge ^ 1].room -= 1;
            (last, here) = (here, self.edges[edge].to);
        }
        last
    }

    fn carried(&self, edge: usize) -> usize {
        if leads_on(edge) { self.edges[edge ^ 1].room } else { 0 }
    }

    fn route(&self, from: Node, to: Node, random: &mut Random) -> Option<Vec<usize>> {
        let (mut route, mut here) = (Vec::new(), from);
        let mut visited = vec![false; self.first_edges.len()];
        while here != to {
            visited[here] = true;
            let room = |edge: usize, onward: bool| {
                let Edge { to, room, .. } = self.edges[edge];
                if leads_on(edge) == onward && !visited[to] { room } else { 0 }
            };
            let onward = self.pick(here, random, |edge| room(edge, true));
            here = match onward.or_else(|| self.pick(here, random, |edge| room(edge, false))) {
                Some(edge) => {
                    route.push(edge);
                    self.edges[edge].to
                }
                None => self.edges[route.pop()? ^ 1].to,
            };
        }
        Some(route)
    }

    /// An edge out of the node, each as likely as its weight; `None` if none has any.
    fn pick(
        &self,
        node: Node,
        random: &mut Random,
        weight: impl Fn(usize) -> usize,
    ) -> Option<usize> {
        let edges =
            || std::iter::successors(self.first_edges[node], |&edge| self.edges[edge].sibling);
        let total: usize = edges().map(&weight).sum();
        let mut lot = (total > 0).then(|| random.below(total as u32) as usize)?;
        edges().find(|&edge| lot.checked_sub(weight(edge)).map(|rest| lot = rest).is_none())
    }
}

fn leads_on(edge: usize) -> bool {
    edge.is_multiple_of(2)
}
