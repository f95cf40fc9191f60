//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-V9v3EUnf.js";