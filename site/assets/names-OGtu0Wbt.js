//# allFunctionsCalledOnLoad
export{n as indexOpenings,i as openingOf}from"./names-DsU_zfTD.js";