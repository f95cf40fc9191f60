//# allFunctionsCalledOnLoad
export{n as ballotOpening,r as indexOpenings,a as openingOf}from"./names-hg3osq-Q.js";