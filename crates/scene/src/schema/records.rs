//! The scene, and the parts of it that have readers of their own. Some of those go by this order.

records! {
    /// Every field is optional: an empty scene is the standard level on the Dragon 32.
    pub const SCENE: Scene = {
        /// 2 where the scene has anything that version 1 cannot hold.
        version: "1 | 2",
        name: "string",
        description: "string",
        author: "string",
        /// Rows of tile IDs from 0 to 255, all of one length, up to 4,096 a side and 1,048,576 in
        /// all.
        tiles: "number[][]",
        /// One entry per tile ID. Without it: floor, wall, hazard and exit, then plain tiles.
        legend: "Tile[]",
        spawns: "[column: number, row: number][]",
        regions: "Region[]",
        /// How the level was generated. Without `tiles`, it stands for them and for the legend,
        /// spawns and regions.
        recipe: "Recipe",
        /// Tiles made of characters.
        sheet: "Sheet",
        /// What the scene opens on. Without it, `lookup`.
        view: "View",
        lesson: "Lesson",
        basic: "Basic",
        world: "WorldView",
        lines: "Lines",
        explain: "Corrections",
        loop: "Loop",
        play: "Play",
        /// Where each cell is in memory: a preset's name, a formula for the offset, or the parts.
        layout: "string | Layout",
        /// Your own sum for a cell's offset in bytes, right or wrong. It takes the strategy's
        /// place.
        formula: "string",
        /// What the Formula view writes its sums in. Without it, `python`.
        language: "Language",
        /// A cell in pixels, from 1 to 256. Without it, 8 × 8.
        cellSize: "[width: number, height: number]",
        /// The world position of the corner of cell (0, 0), within ±32,767.
        origin: "[x: number, y: number]",
        /// What a question about a cell outside the level gets. Without it, `refuse`.
        edges: "Edges",
        /// A machine's ID, such as `dragon-32`.
        machine: "string",
        /// Makes every exit tile blocking.
        closedExit: "boolean",
        /// Mistakes to put into the routines.
        faults: "Fault[]",
        /// How the routines find a cell.
        strategy: "Strategy",
        /// What `wrong-stride` takes a row to be, from 0 to 4,096. Without it, the width less one.
        stride: "number",
        /// The map's address.
        mapAt: "number",
        /// Your own assembly, up to 256 kB for each CPU. Other CPUs run the built-in routines.
        sources: "Partial<Record<Cpu, string>>",
        patches: "Patch[]",
        /// One for every source, or one for each CPU's.
        convention: "Convention & Partial<Record<Cpu, Convention>>",
        /// For each source whose CPU it assembles for, or one for each CPU's. Without it, it is
        /// found.
        dialect: "Dialect | Partial<Record<Cpu, Dialect>>",
        /// What `include` and `incbin` can read: up to 256 files and 1 MB. No other file is ever
        /// read.
        files: "SourceFiles",
    };

    pub const TILE: Tile = {
        name: "string" required,
        /// A byte of flags: 1 is blocking, 2 hazard and 4 exit.
        property: "number" required,
        /// `#rrggbb`.
        colour: "string",
        /// Up to 16 variants of an 8 × 8 picture. Each is 16 hex digits: a byte a row, top bit
        /// leftmost.
        glyphs: "string[]",
        /// Swaps the lit and the unlit pixels.
        inverted: "boolean",
        /// How many quarters of the background are lit, from 0 to 4.
        dither: "number",
        /// What a step onto this tile costs, from 1 (the default) to 255.
        cost: "number",
        /// Whether it blocks sight.
        cover: "boolean",
        /// In place of the glyphs, a box-drawing line to each neighbour with the same one.
        line: "'single' | 'double'",
        /// A neighbour's line of this kind runs up to this tile, as a road does to a town.
        joins: "'single' | 'double'",
        /// Whether it stands for a cell with no tile. At most one entry does.
        empty: "boolean",
        /// Whether a player collects it. The exit opens when the last one has gone.
        coin: "boolean",
        /// In colour, and in place of any other art.
        picture: "TilePicture",
    };

    /// Up to 64 × 64 pixels, which are drawn to fill the cell.
    pub const PICTURE: TilePicture = {
        width: "number" required,
        /// Up to 256 colours. Each is 8 hex digits: red, green, blue and opacity.
        palette: "string" required,
        /// Row by row. Each is 2 hex digits: its colour's place in the palette, from 0.
        pixels: "string" required,
    };

    /// A tagged rectangle of cells inside the level.
    pub const REGION: Region = {
        tag: "string" required,
        column: "number" required,
        row: "number" required,
        width: "number" required,
        height: "number" required,
    };

    /// By default, 7 × 6 tiles of 3 × 3 characters of 8 × 8 pixels, drawn from pixel (10, 10).
    pub const SHEET: Sheet = {
        /// In tiles, from 1 to 255.
        columns: "number",
        rows: "number",
        /// In characters, from 1 to 16.
        tileWidth: "number",
        tileHeight: "number",
        /// In pixels, from 1 to 16.
        characterWidth: "number",
        characterHeight: "number",
        /// The pixel that the sheet is drawn from, from 0 to 255.
        left: "number",
        top: "number",
        /// Steps one character too far for each row of tiles: 64 for 63 on the standard sheet.
        published64: "boolean",
        /// The character set's bytes in hex. Characters past its end are blank.
        characters: "string",
        /// Each tile's character numbers, row by row, where tiles are not laid out as a sheet.
        definitions: "number[][]",
        /// The level keeps its legend's art, although there are characters.
        keepGlyphs: "boolean",
    };

    /// Formulas may use `column`, `row`, `width` and `height`.
    pub const LAYOUT: Layout = {
        /// A cell's first byte, counted from the map's address. Without it, cells follow each other
        /// row by row.
        offset: "string",
        /// For each cell. Without it, 8. Words are in the CPU's byte order.
        bits: "1 | 2 | 4 | 8 | 16 | 32",
        /// The lowest bit of a cell that is smaller than a byte. Without it, the first cell is
        /// highest.
        shift: "string",
        /// The map holds the numbers of blocks of this many cells, and a table holds each block's
        /// cells.
        blocks: "[width: number, height: number]",
        /// Each room of this many cells is run-length packed, and is unpacked on entry.
        rooms: "[width: number, height: number]",
    };

    /// A named replacement in your source, shown as a switch.
    pub const PATCH: Patch = {
        name: "string" required,
        /// Must occur exactly once. Spacing and indentation need not match.
        find: "string" required,
        replace: "string" required,
        on: "boolean",
    };

    /// How to call a routine of your own. A place is a register, a variable or a flag, or part of
    /// one. Without an `entry` it has only `map`, `setup`, `given` and `define`, for the four
    /// context routines.
    pub const CONVENTION: Convention = {
        /// A label or an address.
        entry: "string",
        /// The places of the arguments: `column` and `row` in cells, or `x` and `y` in pixels.
        column: "string",
        row: "string",
        x: "string",
        y: "string",
        /// The places of the results. An `entry` needs at least one.
        tile: "string",
        address: "string",
        offset: "string",
        property: "string",
        blocked: "string",
        /// Where the routine says that the cell exists. With it, cells outside the level are tried
        /// too.
        valid: "string",
        /// The label or address at which the level is put.
        map: "string",
        /// Routines to call first, once.
        setup: "string[]",
        /// Places and their values, set before `setup` and each call. A value may use the source's
        /// symbols.
        given: "Record<string, string | number>",
        /// Numbers for names that the source uses and does not define.
        define: "Record<string, string | number>",
    };

    /// It gives one world, on every platform and in every later release.
    pub const RECIPE: Recipe = {
        generator: "GeneratorName" required,
        /// The generator's. Without it, 1.
        version: "number",
        /// From 0 to 4,294,967,295. Without it, 1.
        seed: "number",
        /// From 22 × 13 to 255 × 255. Without them, 128 × 73.
        width: "number",
        height: "number",
        /// Whole numbers, by the names that `generators()` gives.
        settings: "Record<string, number>",
        stamps: "Stamp[]",
        /// Only in a scene without `tiles`.
        edits: "Edits",
    };

    /// What was changed after generating. A list replaces the generated one.
    pub const EDITS: Edits = {
        cells: "[column: number, row: number, ...ids: number[]][]",
        legend: "(Tile | Kept)[]",
        spawns: "([column: number, row: number] | Kept)[]",
        regions: "(Region | Kept)[]",
    };

    /// Stands for `count` items of the generated list.
    pub const KEPT: Kept = {
        from: "number" required,
        count: "number" required,
    };
}
