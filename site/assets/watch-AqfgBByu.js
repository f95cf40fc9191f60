//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-BFmXF4cB.js";