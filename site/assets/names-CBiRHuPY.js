//# allFunctionsCalledOnLoad
export{n as indexOpenings,i as openingOf}from"./names-Cn7rfp9i.js";