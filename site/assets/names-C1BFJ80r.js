//# allFunctionsCalledOnLoad
export{n as ballotOpening,r as indexOpenings,a as openingOf}from"./names-0O2TWPNw.js";