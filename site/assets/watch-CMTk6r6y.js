//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-Cp3hKI7j.js";