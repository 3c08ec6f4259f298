// Where links lead if an element has no `playground`. A bundled element knows of no site.

export const playground: { address?: string } = {};
