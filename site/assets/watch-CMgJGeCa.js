//# allFunctionsCalledOnLoad
export{n as watchPlaces}from"./watch-BwTklrz4.js";