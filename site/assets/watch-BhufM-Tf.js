//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-DyuqBHPx.js";