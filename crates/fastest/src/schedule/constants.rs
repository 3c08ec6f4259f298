//! The edges that put a constant into a slot.

use super::edges::{Edges, fits};
use crate::graph::{Anchor, Graph, Number, Tag, Value};
use crate::repertoire::Operand;

impl Edges {
    pub(super) fn add_constants(&mut self, graph: &Graph, numbers: &[Number], bits: [Value; 2]) {
        let all = &graph.repertoire;
        let bytes = self.values.iter().filter(|it| it.1).map(|it| Number::from_iter([it.0]));
        // The 68000 can fill a high byte only with the low one, which is then overwritten.
        let or_zero = |value: Value| graph.values.constant(value).map_or(bits[0], |_| value);
        let words = numbers
            .iter()
            .filter(|it| it.len() > 1)
            .map(|it| it.into_iter().copied().map(or_zero).collect());
        let mut constants =
            Vec::from_iter(bytes.chain(words).chain([Number::from_iter([bits[0]; 2])]));
        constants.sort_unstable();
        constants.dedup();
        for &index in &all.loads {
            let form = &all.forms[index];
            if !form.sets.is_empty() {
                let mut edge = self.edge(graph, index, None, Number::new());
                let plain = |byte: u8| {
                    constants.iter().map(|it| it[0]).find(|&it| {
                        graph.values.tag(it) == Tag::None && graph.values.constant(it) == Some(byte)
                    })
                };
                edge.gives = self
                    .known(
                        form.sets.into_iter().filter_map(|(slot, byte)| Some((slot, plain(byte)?))),
                    )
                    .collect();
                self.push(edge);
            }
            let Some(input @ Operand::Number { .. }) =
                form.inputs.first().map(|&it| &all.operands[it])
            else {
                continue;
            };
            for constant in constants.iter().filter(|it| it.len() <= input.width()) {
                // A short number fills its register, whatever part of that is wanted.
                let is_short = matches!(input, Operand::Number { is_short: true, .. });
                let number =
                    constant.iter().copied().chain([bits[0]; 3]).take(input.width()).collect();
                if (is_short || constant.len() == input.width()) && fits(graph, input, number) {
                    let mut edge = self.edge(graph, index, None, number);
                    edge.line.number = number;
                    self.push(edge);
                }
            }
        }
        self.add_turns(graph);
    }

    /// From the page of one home to that of another, by adding 1.
    fn add_turns(&mut self, graph: &Graph) {
        let tables = Vec::from_iter(
            graph.tables_of(&self.steps).into_iter().map(|it| &graph.tables.all[it]),
        );
        let is_long = |home| {
            tables.iter().any(|it| it.home == home && it.entries.keys().last() > Some(&0xFF))
        };
        let page = |&(value, _): &(Value, bool)| match graph.values.tag(value) {
            Tag::Address(Anchor::Home(home), 1) if !is_long(home) => Some((value, home)),
            _ => None,
        };
        let pages = Vec::from_iter(self.values[1..].iter().filter_map(page));
        let forms = graph.repertoire.forms.iter().enumerate();
        for (index, form) in forms.filter(|(_, form)| form.mnemonic == "inc" && pages.len() > 1) {
            let slots = graph.repertoire.operands[form.inputs[0]].slots();
            for (&(from, first), &(to, second)) in
                pages.iter().flat_map(|from| pages.iter().map(move |to| (from, to)))
            {
                let mut edge = self.edge(graph, index, None, Number::from_iter([to]));
                (edge.needs, edge.line.turn) =
                    (self.known([(slots[0], from)]).collect(), Some([first, second]));
                if first != second && graph.repertoire.variable(slots[0]).is_none() {
                    self.push(edge);
                }
            }
        }
    }
}
