//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-Ds7FVfK4.js";