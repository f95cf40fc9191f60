//# allFunctionsCalledOnLoad
export{n as ballotOpening,r as indexOpenings,a as openingOf}from"./names-pgdY8CCi.js";